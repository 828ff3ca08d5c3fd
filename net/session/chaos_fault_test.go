package session

import (
	"slices"

	"altair/game/world"
)

func (sc *chaosScenario) injectRandomFault() {
	sc.removeEndedMachines()
	m := sc.randomMachine()
	if hosts := sc.hosts(); len(hosts) > 0 && (sc.rng.IntN(3) == 0 || sc.atPhaseChange) {
		m = hosts[0]
	}
	// At least one other machine must still have the world.
	spare := slices.ContainsFunc(sc.machines, func(other *machine) bool { return other != m && other.status.Seats != nil })
	switch absent, choice := sc.absentNames(), sc.rng.IntN(14); {
	case sc.atPhaseChange && spare && !m.frozen: // too rare to leave to chance
		sc.logf("%s quits as the boss changes phase", m.name)
		sc.quit(m)
		sc.atPhaseChange = false
	case choice < 2 && len(absent) > 0:
		name := absent[sc.rng.IntN(len(absent))]
		sc.logf("%s joins", name)
		sc.attachHooks(sc.join(name))
	case choice >= 12 && sc.dedicated && !sc.isRunning(serverName):
		sc.logf("the server restarts")
		sc.attachHooks(sc.serve())
	case choice >= 11:
		sc.sendRandomLeaderCommand(m)
	case choice == 10:
		other := sc.randomMachine()
		sc.logf("NATs block %s from %s", m.name, other.name)
		sc.BlockDirect(m.key, other.key)
	case choice == 2 && spare && !m.frozen:
		sc.logf("%s quits", m.name)
		sc.quit(m)
	case choice == 3 && spare:
		sc.logf("%s is killed", m.name)
		sc.kill(m)
	case choice == 4:
		sc.logf("%s is frozen: %t", m.name, !m.frozen)
		m.setFrozen(!m.frozen)
	case choice == 5:
		other := sc.randomMachine()
		sc.logf("%s cannot send to %s", m.name, other.name)
		sc.Cut(m.key, other.key)
	case choice == 6:
		sc.logf("%s is isolated", m.name)
		sc.Isolate(m.key)
	case choice == 7:
		sc.partition(m, sc.randomMachine())
	default:
		sc.logf("the network heals")
		sc.Heal()
	}
}

func (sc *chaosScenario) partition(a, b *machine) {
	sc.logf("%s and %s are cut off from the rest", a.name, b.name)
	for _, other := range sc.machines {
		for _, m := range []*machine{a, b} {
			if other != a && other != b {
				sc.Cut(m.key, other.key)
				sc.Cut(other.key, m.key)
			}
		}
	}
}

// sendRandomLeaderCommand makes the leader on either side of a split kick, ban, lock or hand over.
func (sc *chaosScenario) sendRandomLeaderCommand(target *machine) {
	leader := sc.randomMachine()
	for tries := 0; !leader.isLeader() || leader == target; tries++ {
		if leader, target = sc.randomMachine(), sc.randomMachine(); tries == 20 {
			return
		}
	}
	switch choice := sc.rng.IntN(6); choice {
	case 0, 1:
		kind := [...]world.CommandKind{world.Kick, world.Ban}[choice]
		sc.logf("%s kicks %s, ban: %t", leader.name, target.name, kind == world.Ban)
		sc.expelled[target.name] = true
		leader.sendLeaderCommand(kind, target)
	case 2:
		sc.logf("%s locks the lobby", leader.name)
		sc.locked = true
		leader.setLocked(true)
	default:
		sc.logf("%s hands over to %s", leader.name, target.name)
		leader.sendLeaderCommand(world.TransferHost, target)
	}
}

// reconcileSplitSides resolves the splits that the session doesn't merge by itself, as players would. It unlocks every
// lobby, and makes a host leave if another has expelled it, or if it is in a second session of a restarted server.
func (sc *chaosScenario) reconcileSplitSides() {
	for _, m := range sc.machines {
		if m.isLeader() && m.ConfirmedWorld().Admission.Locked {
			m.setLocked(false)
		}
	}
	for _, m := range sc.hosts() {
		if m.server == nil && slices.ContainsFunc(sc.hosts(), func(other *machine) bool {
			return other.session != m.session || other.asHost().hasExpelled(m.key)
		}) {
			sc.logf("%s stays apart, and leaves", m.name)
			sc.coverage[stayedApart]++
			sc.quit(m)
		}
	}
}
