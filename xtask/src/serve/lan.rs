//! This computer's address on the local network, from the system's list. Nothing is sent.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Context, Result};

/// How the interfaces of containers, virtual machines and VPNs begin. A phone isn't on those.
const VIRTUAL: [&str; 14] = [
    "br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tap", "tun", "utun", "vbox", "veth",
    "virbr", "vm",
];

/// The likeliest address, and a line about each of the others.
pub fn find() -> Result<(Ipv4Addr, String)> {
    let all = if_addrs::get_if_addrs().context("could not list the network interfaces")?;
    let up = all.iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    choose(up.map(|interface| (interface.name.as_str(), interface.ip())))
}

/// Only private addresses, so that `--lan` never serves the internet by itself.
fn choose<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Result<(Ipv4Addr, String)> {
    let private = interfaces.filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if ip.is_private() => Some((name, ip)),
        _ => None,
    });
    let mut private: Vec<_> = private.collect();
    // Homes mostly use 192.168, and containers 172.16.
    private.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (is_virtual, [192, 10, 172].iter().position(|first| *first == ip.octets()[0]))
    });
    let ((_, best), others) = private.split_first().context(
        "this computer has no private IPv4 address: join the phone's network, or give --lan ADDRESS",
    )?;
    let others = others.iter().map(|(name, ip)| format!("\nFor {name} instead, give --lan {ip}"));
    Ok((*best, others.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn among(interfaces: &[(&str, &str)]) -> Result<(String, String)> {
        let interfaces = interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap()));
        choose(interfaces).map(|(ip, others)| (ip.to_string(), others))
    }

    #[test]
    fn a_real_network_comes_before_a_virtual_one_and_the_rest_are_offered() {
        let (ip, others) = among(&[
            ("lo", "127.0.0.1"),
            ("virbr0", "192.168.122.1"),
            ("wlan0", "fe80::1"),
            ("wlan0", "172.20.10.2"),
        ])
        .unwrap();
        assert_eq!(ip, "172.20.10.2");
        assert_eq!(others, "\nFor virbr0 instead, give --lan 192.168.122.1");
    }

    #[test]
    fn a_home_network_comes_first() {
        let interfaces =
            [("vEthernet (WSL)", "192.168.80.1"), ("eth0", "10.1.2.3"), ("Wi-Fi", "192.168.1.7")];
        assert_eq!(among(&interfaces).unwrap().0, "192.168.1.7");
    }

    #[test]
    fn a_public_or_unconfigured_address_is_never_chosen() {
        let interfaces = [("lo", "127.0.0.1"), ("eth0", "203.0.113.9"), ("eth1", "169.254.3.4")];
        assert!(among(&interfaces).unwrap_err().to_string().contains("no private IPv4 address"));
    }
}
