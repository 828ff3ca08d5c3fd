package signalling

import "testing"

func TestNewCodeReplacesTheOld(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		host, next := tn.openHost('h', brokerA), NewInviteCode()
		outsider := tn.openPeer('o', "h:1", brokerA)
		host.SetGate(publicGate())
		host.SetCode(next)
		host.SetCode(InviteCode{})
		drain(outsider.found)
		outsider.SeekHosts()
		if advanceClock(2 * advertInterval); len(outsider.found) != 0 || host.Code() != next {
			tn.Errorf("the old code found %d, and the host has %v", len(outsider.found), host.Code())
		}
		for i, options := range []Options{{Code: next, Brokers: []string{brokerA}}, {Address: "h:1"}} {
			guest, err := tn.tryOpenPeer('1'+byte(i), options)
			if err != nil {
				tn.Fatal(err)
			}
			if guest.SeekHosts(); len(drain(guest.found)) == 0 {
				tn.Errorf("%+v found nothing", options)
			}
		}
	})
}
