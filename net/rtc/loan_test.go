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
)

const hostsTURN = "turn:ann:secret@10.0.0.99:3478"

func TestTURNIsLentOnlyWhenAllowedAndOutlastsItsHost(t *testing.T) {
	inTown(t, func(w *town) {
		w.services.TURN = []string{hostsTURN}
		host := w.host()
		w.services.TURN = nil
		everPublic := openGate
		everPublic.Door = world.New(data.BuiltIn(), world.Settings{Visibility: world.Public}).Door
		host.SetGate(everPublic)
		if got := w.join("early", host).loan.servers(); got != nil {
			w.Errorf("borrowed %q from a lobby that was once public", got)
		}
		host.SetGate(openGate)
		heir := w.join("heir", host)
		heir.Announce(&link.Advert{})
		host.Announce(nil)
		<-time.After(time.Second)
		newcomer := w.open("newcomer", "heir:1")
		newcomer.Seek()
		if newcomer.expect(link.Found); newcomer.loan.servers() != nil {
			w.Error("borrowed from a host that it has not chosen")
		}
		if newcomer.Dial(heir.key); !slices.Equal(newcomer.loan.servers(), []string{hostsTURN}) {
			w.Errorf("borrowed %q", newcomer.loan.servers())
		}
	})
}

func TestLoanIsCheckedAndBounded(t *testing.T) {
	var n Network
	n.loan.offer(link.Key{1}, []byte(strings.Join([]string{
		"", "\xff", "stun:h:3478", "turn:h:3478", "http://u:p@h:80", "turn:u:p@h:99999", "turn:u:" + strings.Repeat("p", maxLentURL) + "@h:1",
		hostsTURN, hostsTURN, hostsTURN, hostsTURN,
	}, "\n")))
	n.loan.offer(link.Key{2}, nil)
	n.borrowFrom(link.Key{1})
	if got := n.loan.servers(); !slices.Equal(got, slices.Repeat([]string{hostsTURN}, maxLent)) {
		t.Errorf("borrowed %q", got)
	}
	owner := Network{config: Config{Services: Services{TURN: []string{"turn:me:mine@h:1"}}}}
	owner.loan.offer(link.Key{1}, []byte(hostsTURN))
	if owner.borrowFrom(link.Key{1}); owner.loan.servers() != nil {
		t.Error("a machine with its own server borrowed")
	}
}

// Resolving a literal address sends nothing.
func TestBorrowedServerMustBeAnotherMachine(t *testing.T) {
	for address, allowed := range map[string]bool{
		"198.51.100.10:3478": true, "10.8.0.1:3478": true, "[2001:db8::1]:3478": true,
		"127.0.0.1:22": false, "[::1]:22": false, "0.0.0.0:22": false, "169.254.1.1:80": false, "224.0.0.251:5353": false,
	} {
		sockets := wary(&stdnet.Net{}, []string{"turn:u:p@" + address})
		_, udp := sockets.ResolveUDPAddr("udp", address)
		_, tcp := sockets.ResolveTCPAddr("tcp", address)
		_, own := wary(&stdnet.Net{}, nil).ResolveUDPAddr("udp", address)
		if (udp == nil) != allowed || (tcp == nil) != allowed || own != nil {
			t.Errorf("%s: %v, %v, and as one's own %v", address, udp, tcp, own)
		}
	}
}
