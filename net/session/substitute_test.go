package session

import (
	"testing"
	"time"
)

func TestJoinerReplacesABotAndBotsSurviveMigration(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.Bots, p.settings.Invulnerable = true, true
	host := p.fillLobbyAndStartRun("Ann")[0]
	if w := host.ConfirmedWorld(); w.SubstituteBots().Count() != 3 {
		t.Fatalf("%d bots took seats", w.SubstituteBots().Count())
	}
	friend := p.join("Bob")
	p.runUntil(5*time.Second, "the friend is seated", p.isUnited)
	p.quit(host)
	p.RunFor(40 * time.Second)

	w := friend.ConfirmedWorld()
	if w.SubstituteBots().Count() != 2 || !friend.hero().Alive() || friend.Status().State != Playing {
		t.Fatalf("%d bots are left\n%s", w.SubstituteBots().Count(), p)
	}
	for id := range w.SubstituteBots().All() {
		if h := &w.Heroes[id]; h.RunStats.Kills == 0 || w.Seats[id].LastCommand == 0 {
			t.Errorf("the bot in seat %d has %d kills and has picked %d cards", id+1, h.RunStats.Kills, w.Seats[id].LastCommand)
		}
	}
}
