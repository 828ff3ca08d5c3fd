package session

import (
	"testing"
	"time"

	"altair/game/world"
)

func (m *machine) setMaxPlayers(limit uint8) {
	settings := m.ConfirmedWorld().Settings
	settings.MaxPlayers = limit
	m.SendCommand(0, world.Command{Kind: world.Configure, Settings: settings})
}

func TestALoweredLimitNeverShutsOutAMachineThatWasJoining(t *testing.T) {
	admitted, refused := 0, 0
	for delay := time.Duration(0); delay < 1500*time.Millisecond; delay += 50 * time.Millisecond {
		p := newParty(t, 1, homeNetwork)
		host := p.fillLobby("Ann", "Bob")[0]
		friend := p.join("Cat")
		p.RunFor(delay)
		_, hasFoundHost := friend.role.(*guest)
		wasJoining := hasFoundHost && !friend.holdsSeats()
		host.setMaxPlayers(2)
		p.runUntil(15*time.Second, "the friend is in or out", func() bool { return friend.holdsSeats() || friend.Ended() })
		switch w := host.ConfirmedWorld(); {
		case w.OccupiedSeats().Count() > int32(w.Settings.MaxPlayers):
			t.Errorf("after %v, %d sit in %d seats", delay, w.OccupiedSeats().Count(), w.Settings.MaxPlayers)
		case wasJoining && friend.Ended():
			refused++
		case wasJoining:
			admitted++
		}
	}
	if admitted == 0 || refused > 0 {
		t.Errorf("of those who were joining, %d got in and %d were refused", admitted, refused)
	}
}

func TestALoweredLimitRefusesNewCallersAtOnce(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.fillLobby("Ann", "Bob")[0].setMaxPlayers(2)
	p.RunFor(time.Second / 2)
	late := p.join("Cat")
	if p.runUntil(15*time.Second, "it is refused", late.Ended); late.Status().EndReason != Full {
		t.Errorf("the reason is %v", late.Status().EndReason)
	}
}
