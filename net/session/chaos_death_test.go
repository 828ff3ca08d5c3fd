package session

import (
	"fmt"
	"slices"
	"time"

	"altair/data"
	"altair/game/world"
)

// deadlyRules has a boss that kills on contact and can be outrun, in a run that is long enough for reconnect waits. The
// only immunity comes from joins and lost links, so that it can be counted.
var deadlyRules = []data.File{
	{Name: "hero.toml", Text: "dash.immunity = 0"},
	{Name: "modes/survival.toml", Text: "overtime = 0\ntime_limit = 40"},
	{Name: "bosses.toml", Text: "[hollow-king]\nfrom = 0\nhp = 90000\nspeed = 110\ndamage = 900"},
	{Name: "abilities.toml", Text: "[evasion-roll]\nduration = 0"},
	{Name: "multiplayer/revival.toml", Text: "downed_for = 4\nchannel = 2\nimmunity = 0"},
	{Name: "multiplayer/presence.toml", Text: "link_wait = 8\nlink_wait_total = 12"},
}

// chargeBoss walks a hero into the boss.
func chargeBoss(seat world.SeatID, w *world.World) world.Input {
	boss := w.Enemy(w.Run.BossFights[0].Boss)
	if boss == nil {
		return world.Input{}
	}
	return world.Input{Buttons: world.Moving, Move: world.DirectionOf(boss.Pos.Sub(w.Heroes[seat].Pos))}
}

func (m *machine) hasLivingHero() bool {
	return !m.Ended() && m.server == nil && m.holdsSeats() && m.ConfirmedWorld().InRun() && m.hero().Alive()
}

// injectDeathFault kills heroes, and breaks links in the ways that could lose a run or gain a life.
func (sc *chaosScenario) injectDeathFault() {
	sc.removeEndedMachines()
	m := sc.randomMachine()
	switch choice := sc.rng.IntN(8); {
	case choice < 3:
		sc.killAllHeroesExcept(m)
		sc.loseLink([]*machine{m, m, sc.randomMachine()}[choice])
	case choice == 3:
		sc.logf("%s has a flaky link", m.name)
		for range 3 {
			m.setFrozen(true)
			sc.RunFor(900 * time.Millisecond)
			m.setFrozen(false)
			sc.RunFor(1500 * time.Millisecond)
		}
	case choice < 6:
		sc.dieQuitAndRejoin(m)
	case choice == 6:
		for _, leader := range sc.machines {
			if !leader.Ended() && leader.isLeader() {
				sc.logf("%s ends any wait", leader.name)
				leader.SendCommand(0, world.Command{Kind: world.EndWait})
			}
		}
	}
}

// killAllHeroesExcept sends everyone else's hero to its death.
func (sc *chaosScenario) killAllHeroesExcept(survivor *machine) {
	sc.logf("all but %s charge the boss", survivor.name)
	others := slices.DeleteFunc(slices.Clone(sc.machines), func(m *machine) bool { return m == survivor })
	for _, m := range others {
		m.inputOverride = chargeBoss
	}
	for end := sc.Now() + 6*time.Second; sc.Now() < end && slices.ContainsFunc(others, (*machine).hasLivingHero); {
		sc.RunFor(tickDuration)
	}
	for _, m := range others {
		m.inputOverride = nil
	}
}

func (sc *chaosScenario) loseLink(m *machine) {
	duration, freezes := time.Duration(sc.rng.IntN(16000))*time.Millisecond, sc.rng.IntN(2) == 0
	sc.logf("%s is gone for %v, frozen: %t", m.name, duration, freezes)
	if m.setFrozen(freezes); !freezes {
		sc.Isolate(m.key)
	}
	sc.RunFor(duration)
	m.setFrozen(false)
	sc.Heal()
}

// dieQuitAndRejoin makes a player die, quit and rejoin, while the host's couch players briefly take every free seat.
func (sc *chaosScenario) dieQuitAndRejoin(m *machine) {
	sc.Heal()
	for _, other := range sc.machines {
		other.setFrozen(false)
	}
	m.inputOverride = chargeBoss
	sc.RunFor(time.Duration(3+sc.rng.IntN(8)) * time.Second)
	m.inputOverride = nil
	hosts := sc.hosts()
	if !sc.isUnited() || hosts[0] == m || m.server != nil {
		return
	}
	sc.logf("%s quits, has their seat borrowed, and joins again", m.name)
	sc.quit(m)
	sc.RunFor(300 * time.Millisecond)
	for n := 1; n < world.MaxLocalPlayers; n++ {
		_, _ = hosts[0].AddPlayer(newPlayer(fmt.Sprint("Sub", n))) // a server, or a full or locked lobby, refuses
		sc.RunFor(50 * time.Millisecond)
	}
	for n := 1; n < world.MaxLocalPlayers; n++ {
		hosts[0].RemovePlayer(n)
	}
	sc.RunFor(300 * time.Millisecond)
	sc.attachHooks(sc.join(m.name))
	sc.RunFor(1500 * time.Millisecond)
}
