package session

import (
	"fmt"
	"slices"
	"time"

	"altair/data"
	"altair/game/world"
)

// deadlyRules has a boss that kills at a touch and can be outrun, in a run long enough to wait in.
// Heroes have no immunity but that of joins and lost links, so that it can be counted.
var deadlyRules = []data.File{
	{Name: "modes/survival.toml", Text: "overtime = 0\ntime_limit = 40"},
	{Name: "bosses.toml", Text: "[hollow-king]\nfrom = 0\nhp = 90000\nspeed = 110\ndamage = 900"},
	{Name: "abilities.toml", Text: "[evasion-roll]\nduration = 0"},
	{Name: "multiplayer/revival.toml", Text: "downed_for = 4\nchannel = 2\nimmunity = 0"},
	{Name: "multiplayer/presence.toml", Text: "link_wait = 8\nlink_wait_total = 12"},
}

// charge walks a hero into the boss.
func charge(seat world.SeatID, w *world.World) world.Input {
	boss := w.Enemy(w.Run.Fights[0].Boss)
	if boss == nil {
		return world.Input{}
	}
	return world.Input{Buttons: world.Moving, Move: world.Toward(boss.Pos.Sub(w.Heroes[seat].Pos))}
}

func (m *machine) stands() bool {
	return !m.Ended() && m.server == nil && m.holdsSeats() && m.Confirmed().InRun() && m.hero().Alive()
}

// endanger has heroes fall, and links fail in the ways that could cost a run or buy a life.
func (e *evening) endanger() {
	e.clearEnded()
	m := e.anyone()
	switch roll := e.dice.IntN(8); {
	case roll < 3:
		e.leaveStanding(m)
		e.loseLink([]*machine{m, m, e.anyone()}[roll])
	case roll == 3:
		e.note("%s has a flaky link", m.name)
		for range 3 {
			m.freeze(true)
			e.Run(900 * time.Millisecond)
			m.freeze(false)
			e.Run(1500 * time.Millisecond)
		}
	case roll < 6:
		e.rejoin(m)
	case roll == 6:
		for _, leader := range e.machines {
			if !leader.Ended() && leader.leads() {
				e.note("%s ends any wait", leader.name)
				leader.Do(0, world.Command{Kind: world.EndWait})
			}
		}
	}
}

// leaveStanding sends everyone else's hero to its death.
func (e *evening) leaveStanding(survivor *machine) {
	e.note("all but %s charge the boss", survivor.name)
	others := slices.DeleteFunc(slices.Clone(e.machines), func(m *machine) bool { return m == survivor })
	for _, m := range others {
		m.steer = charge
	}
	for end := e.Now() + 6*time.Second; e.Now() < end && slices.ContainsFunc(others, (*machine).stands); {
		e.Run(tickTime)
	}
	for _, m := range others {
		m.steer = nil
	}
}

func (e *evening) loseLink(m *machine) {
	span, freezes := time.Duration(e.dice.IntN(16000))*time.Millisecond, e.dice.IntN(2) == 0
	e.note("%s is gone for %v, frozen: %t", m.name, span, freezes)
	if m.freeze(freezes); !freezes {
		e.Isolate(m.key)
	}
	e.Run(span)
	m.freeze(false)
	e.Heal()
}

// rejoin has a player fall, quit and come back, while the host's couch briefly takes every free seat.
func (e *evening) rejoin(m *machine) {
	e.Heal()
	for _, other := range e.machines {
		other.freeze(false)
	}
	m.steer = charge
	e.Run(time.Duration(3+e.dice.IntN(8)) * time.Second)
	m.steer = nil
	hosts := e.hosts()
	if !e.united() || hosts[0] == m || m.server != nil {
		return
	}
	e.note("%s quits, has their seat borrowed, and joins again", m.name)
	e.quit(m)
	e.Run(300 * time.Millisecond)
	for n := 1; n < world.MaxCouch; n++ {
		_, _ = hosts[0].AddPlayer(player(fmt.Sprint("Sub", n))) // a server, or a full or locked lobby, refuses
		e.Run(50 * time.Millisecond)
	}
	for n := 1; n < world.MaxCouch; n++ {
		hosts[0].RemovePlayer(n)
	}
	e.Run(300 * time.Millisecond)
	e.attend(e.join(m.name))
	e.Run(1500 * time.Millisecond)
}
