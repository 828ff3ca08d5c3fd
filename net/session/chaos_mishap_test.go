package session

import (
	"slices"

	"altair/game/world"
)

func (e *evening) mishap() {
	e.clearEnded()
	m := e.anyone()
	if hosts := e.hosts(); len(hosts) > 0 && e.dice.IntN(3) == 0 {
		m = hosts[0]
	}
	// Someone must keep the world.
	spare := slices.ContainsFunc(e.machines, func(other *machine) bool { return other != m && other.status.Seats != nil })
	switch absent, roll := e.absent(), e.dice.IntN(14); {
	case roll < 2 && len(absent) > 0:
		name := absent[e.dice.IntN(len(absent))]
		e.note("%s joins", name)
		e.attend(e.join(name))
	case roll >= 12 && e.dedicated && !e.runs(serverName):
		e.note("the server restarts")
		e.attend(e.serve())
	case roll >= 11:
		e.govern(m)
	case roll == 10:
		other := e.anyone()
		e.note("routers part %s from %s", m.name, other.name)
		e.Wall(m.key, other.key)
	case roll == 2 && spare && !m.frozen:
		e.note("%s quits", m.name)
		e.quit(m)
	case roll == 3 && spare:
		e.note("%s is killed", m.name)
		e.kill(m)
	case roll == 4:
		e.note("%s is frozen: %t", m.name, !m.frozen)
		m.freeze(!m.frozen)
	case roll == 5:
		other := e.anyone()
		e.note("%s cannot send to %s", m.name, other.name)
		e.Cut(m.key, other.key)
	case roll == 6:
		e.note("%s is isolated", m.name)
		e.Isolate(m.key)
	case roll == 7:
		e.partition(m, e.anyone())
	default:
		e.note("the network heals")
		e.Heal()
	}
}

func (e *evening) partition(a, b *machine) {
	e.note("%s and %s are parted from the rest", a.name, b.name)
	for _, other := range e.machines {
		for _, m := range []*machine{a, b} {
			if other != a && other != b {
				e.Cut(m.key, other.key)
				e.Cut(other.key, m.key)
			}
		}
	}
}

// govern has whoever leads, on any side, give one of the leader's commands about a machine.
func (e *evening) govern(about *machine) {
	leader := e.anyone()
	for tries := 0; !leader.leads() || leader == about; tries++ {
		if leader, about = e.anyone(), e.anyone(); tries == 20 {
			return
		}
	}
	switch roll := e.dice.IntN(6); roll {
	case 0, 1:
		kind := [...]world.CommandKind{world.Kick, world.Ban}[roll]
		e.note("%s expels %s, for good: %t", leader.name, about.name, kind == world.Ban)
		e.expelled[about.name] = true
		leader.rule(kind, about)
	case 2:
		e.note("%s locks the lobby", leader.name)
		e.locked = true
		leader.lock(true)
	default:
		e.note("%s hands over to %s", leader.name, about.name)
		leader.rule(world.HandOver, about)
	}
}

// makeUp does what players would about sides that may stay apart by the rules: it unlocks every door,
// and has a host leave that another has expelled, or that is in a second session of a restarted server.
func (e *evening) makeUp() {
	for _, m := range e.machines {
		if m.leads() && m.Confirmed().Door.Locked {
			m.lock(false)
		}
	}
	for _, m := range e.hosts() {
		if m.server == nil && slices.ContainsFunc(e.hosts(), func(other *machine) bool {
			return other.session != m.session || other.asHost().expels(m.key)
		}) {
			e.note("%s stays apart, and leaves", m.name)
			e.met[stayedApart]++
			e.quit(m)
		}
	}
}
