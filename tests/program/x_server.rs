//! A stand-in for an X server, with just enough of the protocol for one client to own the clipboard.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::thread;

use x11rb_protocol::protocol::xproto::*;
use x11rb_protocol::x11_utils::Serialize;

/// Display N listens on this port plus N.
const FIRST_PORT: u16 = 6000;

#[derive(Default)]
pub struct XServer {
    /// The window that owns the clipboard, or 0.
    pub owner: AtomicU32,
    /// While this is set, no request is answered.
    pub is_stalled: AtomicBool,
}

/// A listener on a free port of this machine, and the `DISPLAY` that names it.
pub fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let display = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - FIRST_PORT);
    (listener, display)
}

impl XServer {
    /// Also gives its `DISPLAY`.
    pub fn start() -> (Arc<Self>, String) {
        let (server, (listener, display)) = (Arc::new(Self::default()), listen());
        let serving = Arc::clone(&server);
        thread::spawn(move || {
            listener.incoming().for_each(|client| drop(serving.serve(client.unwrap())))
        });
        (server, display)
    }

    /// Ends with an error when the client hangs up.
    fn serve(&self, mut client: TcpStream) -> io::Result<()> {
        // The greeting, which has no credentials because the scratch home has none.
        client.read_exact(&mut [0; 12])?;
        client.write_all(&setup())?;
        for sequence in 1_u16.. {
            let mut header = [0; 4];
            client.read_exact(&mut header)?;
            let mut body = vec![0; 4 * usize::from(u16::from_ne_bytes([header[2], header[3]])) - 4];
            client.read_exact(&mut body)?;
            let window = body.first_chunk().copied().map_or(0, u32::from_ne_bytes);
            if !self.is_stalled.load(SeqCst) {
                let mut answer = self.answer(header[0], window, sequence);
                answer.resize(answer.len().next_multiple_of(32), 0);
                client.write_all(&answer)?;
            }
        }
        Ok(())
    }

    /// Empty for a request that has no answer.
    fn answer(&self, request: u8, window: Window, sequence: u16) -> Vec<u8> {
        match request {
            INTERN_ATOM_REQUEST => {
                InternAtomReply { sequence, length: 0, atom: sequence.into() }.serialize().into()
            }
            SET_SELECTION_OWNER_REQUEST => {
                self.owner.store(window, SeqCst);
                Vec::new()
            }
            GET_SELECTION_OWNER_REQUEST => {
                let owner = self.owner.load(SeqCst);
                GetSelectionOwnerReply { sequence, length: 0, owner }.serialize().into()
            }
            DESTROY_WINDOW_REQUEST => {
                self.owner.store(0, SeqCst);
                let response_type = DESTROY_NOTIFY_EVENT;
                DestroyNotifyEvent { response_type, sequence, event: window, window }
                    .serialize()
                    .into()
            }
            _ => Vec::new(),
        }
    }
}

fn setup() -> Vec<u8> {
    let mut setup = Setup {
        status: 1,
        protocol_major_version: 11,
        resource_id_base: 0x20_0000,
        resource_id_mask: 0x1f_ffff,
        maximum_request_length: u16::MAX,
        roots: vec![Screen::default()],
        ..Setup::default()
    };
    // In words, after the first eight bytes.
    setup.length = (setup.serialize().len() as u16 - 8) / 4;
    setup.serialize()
}
