//! A WebSocket, with or without TLS, whose reading is done by another thread.
//!
//! TLS can't be split between a reading and a writing thread, but the TCP stream under it can.

use std::{
    collections::VecDeque,
    error::Error,
    io::{self, Read, Write},
    net::{Shutdown, TcpStream, ToSocketAddrs},
    sync::Arc,
    time::Duration,
};

use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use tungstenite::{Message, WebSocket, client::client_with_config, protocol::WebSocketConfig};

use super::{MAX_ANSWER, crypto};
use crate::ServerAddress;

/// Short enough that a host's second address gets its turn before the link gives up.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
const IO_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Socket(WebSocket<Box<dyn Layer>>);

impl Socket {
    /// Blocks. Pass whatever is then read from the stream to [`Self::receive`].
    pub fn connect(address: &ServerAddress) -> Result<(Self, TcpStream), Box<dyn Error>> {
        let roots = webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect();
        Self::connect_trusting(address, roots)
    }

    pub fn connect_trusting(
        address: &ServerAddress,
        roots: RootCertStore,
    ) -> Result<(Self, TcpStream), Box<dyn Error>> {
        let host = address.host.trim_matches(['[', ']']);
        let tcp = connect_tcp(host, address.port)?;
        tcp.set_nodelay(true)?;
        tcp.set_read_timeout(Some(IO_TIMEOUT))?;
        tcp.set_write_timeout(Some(IO_TIMEOUT))?;
        let wire = Wire { tcp: tcp.try_clone()?, queue: None };
        let layer: Box<dyn Layer> = if address.secure {
            let config = ClientConfig::builder_with_provider(crypto())
                .with_safe_default_protocol_versions()?
                .with_root_certificates(roots)
                .with_no_client_auth();
            let tls = ClientConnection::new(Arc::new(config), host.to_owned().try_into()?)?;
            Box::new(StreamOwned::new(tls, wire))
        } else {
            Box::new(wire)
        };
        let config = WebSocketConfig::default()
            .read_buffer_size(4096)
            .max_frame_size(Some(MAX_ANSWER))
            .max_message_size(Some(MAX_ANSWER));
        let (socket, _) = client_with_config(address.socket_url(), layer, Some(config))
            .map_err(|error| error.to_string())?;
        tcp.set_read_timeout(None)?;
        Ok((Self(socket), tcp))
    }

    pub fn send(&mut self, text: String) -> tungstenite::Result<()> {
        self.0.send(Message::text(text))
    }

    /// Passes on each message that `bytes` complete, and answers the server's pings.
    pub fn receive(
        &mut self,
        bytes: Vec<u8>,
        mut on_text: impl FnMut(String),
    ) -> tungstenite::Result<()> {
        self.0.get_mut().wire().queue.get_or_insert_default().extend(bytes);
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => on_text(text.as_str().to_owned()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => {
                    return Ok(());
                }
                Err(error) => return Err(error),
            }
        }
    }
}

fn connect_tcp(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut result = Err(io::Error::other("the host has no address"));
    for address in (host, port).to_socket_addrs()? {
        result = result.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    result
}

/// Reads from the stream during the handshake, and from the queue ever after.
struct Wire {
    tcp: TcpStream,
    queue: Option<VecDeque<u8>>,
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.queue {
            None => self.tcp.read(buffer),
            Some(queue) if queue.is_empty() => Err(io::ErrorKind::WouldBlock.into()),
            Some(queue) => queue.read(buffer),
        }
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tcp.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.tcp.flush()
    }
}

impl Drop for Wire {
    /// Releases the thread that is reading.
    fn drop(&mut self) {
        self.tcp.shutdown(Shutdown::Both).ok();
    }
}

trait Layer: Read + Write + Send {
    fn wire(&mut self) -> &mut Wire;
}

impl Layer for Wire {
    fn wire(&mut self) -> &mut Wire {
        self
    }
}

impl Layer for StreamOwned<ClientConnection, Wire> {
    fn wire(&mut self) -> &mut Wire {
        &mut self.sock
    }
}
