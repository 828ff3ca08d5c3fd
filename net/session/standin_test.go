package session

import (
	"testing"
	"time"
)

func TestAFriendTakesABotsPlaceAndTheBotsOutliveTheHost(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	p.settings.Bots, p.settings.Invulnerable = true, true
	host := p.play("Ann")[0]
	if w := host.Confirmed(); w.StandIns().Count() != 3 {
		t.Fatalf("%d bots took seats", w.StandIns().Count())
	}
	friend := p.join("Bob")
	p.until(5*time.Second, "the friend is seated", p.united)
	p.quit(host)
	p.Run(40 * time.Second)

	w := friend.Confirmed()
	if w.StandIns().Count() != 2 || !friend.hero().Alive() || friend.Status().Stage != Playing {
		t.Fatalf("%d bots are left\n%s", w.StandIns().Count(), p)
	}
	for id := range w.StandIns().All() {
		if h := &w.Heroes[id]; h.Tally.Kills == 0 || w.Seats[id].LastCommand == 0 {
			t.Errorf("the bot in seat %d has %d kills and has picked %d cards", id+1, h.Tally.Kills, w.Seats[id].LastCommand)
		}
	}
}
