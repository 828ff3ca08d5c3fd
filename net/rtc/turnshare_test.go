package rtc

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pion/transport/v5/stdnet"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
	"altair/net/serverlist"
)

const hostsTURN = "turn:ann:secret@10.0.0.99:3478"

func TestTURNIsSharedOnlyWhenAllowedAndSurvivesHostChange(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		tn.services.TURN = []string{hostsTURN}
		host := tn.openHost()
		tn.services.TURN = nil
		everPublic := openGate
		everPublic.Admission = world.New(data.BuiltIn(), world.Settings{Visibility: world.Public}).Admission
		host.SetGate(everPublic)
		if got := tn.join("early", host).turnShare.adoptedServers(); got != nil {
			tn.Errorf("adopted %q from a lobby that was once public", got)
		}
		host.SetGate(openGate)
		successor := tn.join("successor", host)
		successor.Announce(&link.Advert{})
		host.Announce(nil)
		<-time.After(time.Second)
		newcomer := tn.openPeer("newcomer", "successor:1")
		newcomer.SeekHosts()
		if newcomer.expect(link.HostFound); newcomer.turnShare.adoptedServers() != nil {
			tn.Error("adopted servers from a host that it has not dialled")
		}
		if newcomer.Dial(successor.key); !slices.Equal(newcomer.turnShare.adoptedServers(), []string{hostsTURN}) {
			tn.Errorf("borrowed %q", newcomer.turnShare.adoptedServers())
		}
	})
}

func TestSharedTURNIsValidatedAndBounded(t *testing.T) {
	var n Network
	n.turnShare.recordOffer(link.Key{1}, []byte(strings.Join([]string{
		"", "\xff", "stun:h:3478", "turn:h:3478", "http://u:p@h:80", "turn:u:p@h:99999",
		"turn:u:" + strings.Repeat("p", maxSharedURLLength) + "@h:1",
		hostsTURN, hostsTURN, hostsTURN, hostsTURN,
	}, "\n")))
	n.turnShare.recordOffer(link.Key{2}, nil)
	n.adoptSharedTURN(link.Key{1})
	if got := n.turnShare.adoptedServers(); !slices.Equal(got, slices.Repeat([]string{hostsTURN}, maxSharedTURN)) {
		t.Errorf("borrowed %q", got)
	}
	owner := Network{config: Config{Services: serverlist.Services{TURN: []string{"turn:me:mine@h:1"}}}}
	owner.turnShare.recordOffer(link.Key{1}, []byte(hostsTURN))
	if owner.adoptSharedTURN(link.Key{1}); owner.turnShare.adoptedServers() != nil {
		t.Error("a machine with its own server adopted another")
	}
}

// Resolving a literal address sends nothing.
func TestSharedTURNServerMustBeAnotherMachine(t *testing.T) {
	for address, allowed := range map[string]bool{
		"198.51.100.10:3478": true, "10.8.0.1:3478": true, "[2001:db8::1]:3478": true,
		"127.0.0.1:22": false, "[::1]:22": false, "0.0.0.0:22": false, "169.254.1.1:80": false, "224.0.0.251:5353": false,
	} {
		sockets := newTURNFilterNet(&stdnet.Net{}, []string{"turn:u:p@" + address})
		_, udp := sockets.ResolveUDPAddr("udp", address)
		_, tcp := sockets.ResolveTCPAddr("tcp", address)
		_, own := newTURNFilterNet(&stdnet.Net{}, nil).ResolveUDPAddr("udp", address)
		if (udp == nil) != allowed || (tcp == nil) != allowed || own != nil {
			t.Errorf("%s: %v, %v, and as one's own %v", address, udp, tcp, own)
		}
	}
}
