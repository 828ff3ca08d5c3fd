package invite

import "testing"

func TestNewCodeReplacesTheOld(t *testing.T) {
	inTown(t, func(w *town) {
		host, next := w.host('h', brokerA), NewCode()
		outsider := w.open('o', "h:1", brokerA)
		host.SetGate(publicGate())
		host.SetCode(next)
		host.SetCode(Code{})
		drain(outsider.found)
		outsider.Seek()
		if pass(2 * advertInterval); len(outsider.found) != 0 || host.Code() != next {
			w.Errorf("the old code found %d, and the host has %v", len(outsider.found), host.Code())
		}
		for i, way := range []Options{{Code: next, Brokers: []string{brokerA}}, {Address: "h:1"}} {
			guest, err := w.tryOpen('1'+byte(i), way)
			if err != nil {
				w.Fatal(err)
			}
			if guest.Seek(); len(drain(guest.found)) == 0 {
				w.Errorf("%+v found nothing", way)
			}
		}
	})
}
