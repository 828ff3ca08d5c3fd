package rtc

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pion/transport/v5/stdnet"

	"altair/net/link"
)

const hostsTURN = "turn:ann:secret@10.0.0.99:3478"

func TestTURNIsLentOnlyWhenAllowedAndOutlastsItsHost(t *testing.T) {
	inTown(t, func(w *town) {
		w.services.TURN = []string{hostsTURN}
		host := w.host()
		w.services.TURN = nil
		if got := w.find("early").loan.servers(); got != nil {
			w.Errorf("borrowed %q from a host that does not lend", got)
		}
		host.SetLending(true)
		heir := w.find("heir")
		heir.SetLending(true)
		heir.Announce(&link.Advert{})
		host.Announce(nil)
		<-time.After(time.Second)
		newcomer := w.open("newcomer", "heir:1")
		newcomer.Seek()
		newcomer.expect(link.Found)
		if got := newcomer.loan.servers(); !slices.Equal(got, []string{hostsTURN}) {
			w.Errorf("borrowed %q", got)
		}
	})
}

func TestLoanIsCheckedAndBounded(t *testing.T) {
	var n Network
	n.borrow([]byte(strings.Join([]string{
		"", "\xff", "stun:h:3478", "turn:h:3478", "http://u:p@h:80", "turn:u:p@h:99999", "turn:u:" + strings.Repeat("p", maxLentURL) + "@h:1",
		hostsTURN, hostsTURN, hostsTURN, hostsTURN,
	}, "\n")))
	n.borrow(nil)
	if got := n.loan.servers(); !slices.Equal(got, slices.Repeat([]string{hostsTURN}, maxLent)) {
		t.Errorf("borrowed %q", got)
	}
	owner := Network{config: Config{Services: Services{TURN: []string{"turn:me:mine@h:1"}}}}
	if owner.borrow([]byte(hostsTURN)); owner.loan.servers() != nil {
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
