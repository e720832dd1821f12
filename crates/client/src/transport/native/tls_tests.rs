//! HTTPS and WSS, against a server on loopback with a certificate made for the test.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
    thread,
};

use rustls::{
    RootCertStore, ServerConfig, ServerConnection, StreamOwned,
    pki_types::{CertificateDer, PrivateKeyDer},
};
use tungstenite::Message;
use ureq::tls::{Certificate, RootCerts};

use super::{crypto, request::run, socket::Socket};
use crate::{ServerAddress, transport::Request};

type Stream = StreamOwned<ServerConnection, TcpStream>;

fn serve(answer: fn(Stream) -> Option<()>) -> (ServerAddress, CertificateDer<'static>) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let certificate = made.cert.der().clone();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config =
        ServerConfig::builder_with_provider(crypto()).with_safe_default_protocol_versions();
    let config =
        config.unwrap().with_no_client_auth().with_single_cert(vec![certificate.clone()], key);
    let config = Arc::new(config.unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("https://{}", listener.local_addr().unwrap()).parse().unwrap();
    thread::spawn(move || {
        for tcp in listener.incoming().flatten() {
            answer(StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), tcp));
        }
    });
    (address, certificate)
}

#[test]
fn https_works_with_a_trusted_certificate_only() {
    let (address, certificate) = serve(|mut stream| {
        BufReader::new(&mut stream).lines().map_while(Result::ok).find(String::is_empty)?;
        stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nhi").ok()
    });
    let get = |roots| {
        let (method, url) = (http::Method::GET, address.api_url("/"));
        run(Request { method, url, headers: Vec::new(), body: None }, roots)
            .map(|answer| answer.body)
    };
    assert!(get(RootCerts::WebPki).unwrap_err().to_string().contains("certificate"));
    let ours = RootCerts::new_with_certs(&[Certificate::from_der(&certificate).to_owned()]);
    assert_eq!(get(ours).unwrap(), "hi");
}

#[test]
fn wss_works_with_a_trusted_certificate_only() {
    // It answers only once its ping has been answered.
    let (address, certificate) = serve(|stream| {
        let mut socket = tungstenite::accept(stream).ok()?;
        let message = socket.read().ok()?;
        socket.send(Message::Ping(Vec::new().into())).ok()?;
        socket.read().ok().filter(Message::is_pong)?;
        socket.send(message).ok()
    });
    assert!(Socket::connect(&address).err().unwrap().to_string().contains("certificate"));

    let mut roots = RootCertStore::empty();
    roots.add(certificate).unwrap();
    let (mut socket, mut tcp) = Socket::connect_trusting(&address, roots).unwrap();
    let long = "more than one TLS record ".repeat(2_000);
    socket.send(long.clone()).unwrap();
    let mut echo = None;
    while echo.is_none() {
        let mut piece = [0; 333];
        let length = tcp.read(&mut piece).unwrap();
        assert!(length > 0, "the server hung up");
        socket.receive(piece[..length].to_vec(), |text| echo = Some(text)).unwrap();
    }
    assert_eq!(echo, Some(long));
}
