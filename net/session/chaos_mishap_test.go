package session

import "slices"

func (e *evening) mishap() {
	e.clearEnded()
	m := e.anyone()
	if hosts := e.hosts(); len(hosts) > 0 && e.dice.IntN(3) == 0 {
		m = hosts[0]
	}
	// Someone must keep the world.
	spare := slices.ContainsFunc(e.machines, func(other *machine) bool { return other != m && other.status.Seats != nil })
	switch absent, roll := e.absent(), e.dice.IntN(10); {
	case roll < 2 && len(absent) > 0:
		name := absent[e.dice.IntN(len(absent))]
		e.note("%s joins", name)
		e.attend(e.join(name))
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
