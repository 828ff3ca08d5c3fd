# The part of build/netlab that changes a host's address, or its router's. For IPv4 labs.

at_home() { [[ $1 != pub ]] || die "this verb takes a home host"; }

# next_address NAME: the address of NAME's eth0, with 20 added to its last number.
next_address() {
	local address
	address=$(ipat "$1" -4 -brief addr show dev eth0 | grep -oE '([0-9]+\.){3}[0-9]+') || address=$(cat "$dir/$1.address")
	echo "${address%.*}.$((${address##*.} + 20))"
}

unplug() {
	at_home "$1"
	address_of "$1" >"$dir/$1.address"
	ipat "$1" -4 addr flush dev eth0
}

readdress() {
	at_home "$1"
	local address
	address=$(next_address "$1")
	ipat "$1" -4 addr flush dev eth0
	ipat "$1" addr add "$address/24" dev eth0
	ipat "$1" route replace default via "${address%.*}.1"
}

# hotspot HOST: a second adapter, behind a cone NAT of its own. One host in a lab can have it.
hotspot() {
	at_home "$1"
	home rh 4 ""
	ipat "$1" link add eth1 type veth peer name "to-$1" netns "$lab-rh"
	ipat rh link set "to-$1" master br0 up
	ipat "$1" link set eth1 up
	ipat "$1" addr add 192.168.4.11/24 dev eth1
	ipat "$1" route replace default via 192.168.4.1
}

# reset_nat ROUTER ADDRESS: Linux forgets its translations when the outside address goes. Left to
# itself it would make the same ones again, or let the far end reset the connection. Like the least
# helpful routers, this one picks other ports and silently drops the TCP that it has forgotten.
reset_nat() {
	local low=$((10000 + RANDOM % 50 * 1000)) flags
	flags=$(at "$1" nft list chain ip home nat | grep -om1 fully-random) || true
	at "$1" sysctl -qw net.netfilter.nf_conntrack_tcp_loose=0
	at "$1" nft -f - <<-END
		insert rule inet home forward ct state invalid drop
		insert rule ip home nat oifname eth0 meta l4proto { tcp, udp } masquerade to :$low-$((low + 999)) $flags
	END
	ipat "$1" -batch - <<-END
		addr flush dev eth0
		addr add $2/24 dev eth0
		route add default via 198.51.100.254
	END
}

readdress_router() {
	at_home "$1"
	reset_nat "r${1:0:1}" "$(next_address "r${1:0:1}")"
}

flush_nat() {
	at_home "$1"
	reset_nat "r${1:0:1}" "$(ipat "r${1:0:1}" -4 -brief addr show dev eth0 | grep -oE '([0-9]+\.){3}[0-9]+')"
}
