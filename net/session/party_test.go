package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/net/internal/netsim"
	"altair/net/link"
)

var (
	goodNetwork = netsim.Conditions{RoundTrip: 20 * time.Millisecond}
	homeNetwork = netsim.Conditions{RoundTrip: 80 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.02}
)

const serverName = "Server"

// party is a group of machines on a simulated network, played by bots.
type party struct {
	*netsim.Net
	t           testing.TB
	rules       *data.Rules
	joinerRules *data.Rules // the rules that joining machines start with
	settings    world.Settings
	machines    []*machine // those that are running
	// checksums is the first checksum that anyone had for a tick, by term.
	checksums map[string]world.Checksum
}

type machine struct {
	*Peer
	name          string
	key           link.Key
	node          *netsim.Node
	frozen        bool
	picksNoCards  bool
	bytesReceived int
	inputOverride func(seat world.SeatID, w *world.World) world.Input // in place of the bot
	bots          [world.MaxLocalPlayers]bot.Bot
	desyncs       []string
	// afterAdvance is called after each Advance.
	afterAdvance func()
	stepCost     time.Duration // simulated processor time per tick
	wasSlow      bool
	stepsCharged int
}

func newParty(t testing.TB, seed uint64, conditions netsim.Conditions) *party {
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, 0)
	settings.Seed, settings.DropIn = seed, world.DropInAnyTime
	return &party{Net: netsim.New(seed, conditions), t: t, rules: rules, joinerRules: rules, settings: settings, checksums: map[string]world.Checksum{}}
}

// endRunsAfter sets Survival's time limit.
func (p *party) endRunsAfter(seconds string) {
	rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: "overtime = 0\ntime_limit = " + seconds}})
	if err != nil {
		p.t.Fatal(err)
	}
	p.rules, p.settings.MatchRules = rules, rules.Modes[0].MatchRules
}

func newPlayer(name string) world.Player {
	p := world.Player{Class: data.ClassID(name[0] % 3)}
	copy(p.Key[:], name)
	copy(p.Name[:], name)
	return p
}

func (p *party) host(names ...string) *machine {
	return p.startMachine(p.rules, names, func(c Config) *Peer { return Host(c, p.settings, 7, p.Now()) })
}

func (p *party) join(names ...string) *machine {
	return p.startMachine(p.joinerRules, names, func(c Config) *Peer { return Join(c, p.Now()) })
}

func (p *party) startMachine(rules *data.Rules, names []string, open func(Config) *Peer) *machine {
	m := &machine{name: names[0], key: newPlayer(names[0]).Key}
	m.node = p.AddNode(m.key, func(event *link.Event) {
		m.bytesReceived += len(event.Packet)
		m.HandleEvent(p.Now(), event)
	})
	config := Config{
		Rules: rules, Network: m.node, ReadInput: m.readInput,
		OnChecksum: func(tick fixed.Ticks, sum world.Checksum) { p.compareChecksum(m, tick, sum) },
		OnDesync:   func(_ fixed.Ticks, difference string) { m.desyncs = append(m.desyncs, difference) },
	}
	for _, name := range names {
		config.Players = append(config.Players, newPlayer(name))
	}
	m.Peer = open(config)
	p.machines = append(p.machines, m)
	p.runMachineLoop(m)
	return m
}

func (m *machine) readInput(player int, seat world.SeatID, w *world.World) world.Input {
	input := m.bots[player].NextInput(w, seat)
	if pick, chosen := m.bots[player].CardCommand(w, seat); chosen && !m.picksNoCards {
		m.SendCommand(player, pick)
	}
	if m.inputOverride != nil {
		return m.inputOverride(seat, w)
	}
	return input
}

func (p *party) runMachineLoop(m *machine) {
	if !slices.Contains(p.machines, m) {
		return
	}
	wait := tickDuration
	if !m.frozen {
		m.Advance(p.Now())
		wait = max(m.NextUpdateTime()-p.Now(), time.Millisecond)
		if m.afterAdvance != nil {
			m.afterAdvance()
		}
	}
	cost := m.stepCost * time.Duration(m.status.Steps-m.stepsCharged)
	if m.stepsCharged = m.status.Steps; cost > 0 {
		m.node.SimulateWork(cost, func() { p.After(wait-cost, func() { p.runMachineLoop(m) }) })
		return
	}
	p.After(wait, func() { p.runMachineLoop(m) })
}

// compareChecksum fails if two machines of one term ever confirm different worlds.
func (p *party) compareChecksum(m *machine, tick fixed.Ticks, sum world.Checksum) {
	if m.Peer == nil || tick <= m.term.StartTick || m.isCorrupted() {
		return
	}
	key := fmt.Sprint(m.session, m.term.ID(), int32(tick))
	if first, known := p.checksums[key]; known && first != sum && m.desyncs == nil {
		p.t.Errorf("%s has checksum %v at tick %d, and another had %v", m.name, sum, int32(tick), first)
	} else if !known {
		p.checksums[key] = sum
	}
}

// isCorrupted reports whether a test has corrupted the machine's world, and it hasn't resynced yet.
func (m *machine) isCorrupted() bool { return m.desyncs != nil && len(m.desyncs) == 0 }

func (p *party) kill(m *machine) {
	m.node.Kill()
	p.machines = slices.DeleteFunc(p.machines, func(other *machine) bool { return other == m })
}

func (p *party) quit(m *machine) {
	m.Leave(p.Now())
	p.kill(m)
}

func (m *machine) setFrozen(frozen bool) {
	m.frozen = frozen
	m.node.SetFrozen(frozen)
}

// runUntil runs until a condition holds, and returns how long that took.
func (p *party) runUntil(limit time.Duration, what string, holds func() bool) time.Duration {
	p.t.Helper()
	began := p.Now()
	for !holds() {
		if p.Now()-began > limit {
			p.t.Fatalf("after %v, still waiting until %s\n%s", limit, what, p)
		}
		p.RunFor(5 * time.Millisecond)
	}
	return p.Now() - began
}

// isUnited reports whether every machine has the same host, and that host has them all present.
func (p *party) isUnited() bool {
	for _, m := range p.machines {
		if m.Status().State != Playing && m.Status().State != CutOff || m.term != p.machines[0].term || m.session != p.machines[0].session {
			return false
		}
		w := m.ConfirmedWorld()
		for _, other := range p.machines {
			if other.server == nil && w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == other.key && s.Presence == world.Present }) == 0 {
				return false
			}
		}
	}
	return len(p.hosts()) == 1
}

func (p *party) hosts() (hosts []*machine) {
	for _, m := range p.machines {
		if m.Status().Hosting {
			hosts = append(hosts, m)
		}
	}
	return hosts
}

// fillLobby has these players join in order. The first opens the lobby, unless there is a server.
func (p *party) fillLobby(names ...string) []*machine {
	p.t.Helper()
	if len(p.machines) == 0 {
		p.host(names[0])
		names = names[1:]
	}
	for _, name := range names {
		p.join(name)
		p.runUntil(8*time.Second, name+" is seated", p.isUnited)
	}
	p.RunFor(3 * time.Second) // for the guests to link up
	return slices.Clone(p.machines)
}

func (p *party) fillLobbyAndStartRun(names ...string) []*machine {
	p.t.Helper()
	machines := p.fillLobby(names...)
	p.startRun()
	return machines
}

func (p *party) startRun() {
	p.t.Helper()
	for _, m := range p.machines {
		for player := range m.status.SeatedPlayers() {
			m.SendCommand(player, world.Command{Kind: world.SetReady, Value: 1})
		}
	}
	leader := p.machines[slices.IndexFunc(p.machines, (*machine).isLeader)]
	p.runUntil(3*time.Second, "all are ready", func() bool { return leader.ConfirmedWorld().AllReady() })
	leader.SendCommand(0, world.Command{Kind: world.StartRun})
	p.RunFor(time.Second)
}

func (m *machine) isLeader() bool {
	return m.server == nil && m.holdsSeats() && m.ConfirmedWorld().IsLeader(m.status.Seats[0])
}

func (m *machine) asHost() *host { return m.role.(*host) }

func (m *machine) hero() *world.Hero { return &m.ConfirmedWorld().Heroes[m.status.Seats[0]] }

// seatOf returns another machine's first seat in this machine's world.
func (m *machine) seatOf(other *machine) *world.Seat {
	return &m.ConfirmedWorld().Seats[other.status.Seats[0]]
}

func (p *party) String() (text string) {
	for _, m := range p.machines {
		status := m.Status()
		text += fmt.Sprintf("%s: %T, state %d, end reason %d, term %d of %q",
			m.name, m.role, status.State, status.EndReason, m.term.Number, m.term.Host[:3])
		if w := m.ConfirmedWorld(); w != nil {
			text += fmt.Sprintf(", tick %d, seats", int32(w.Tick))
			for _, seat := range w.Seats[:max(w.Settings.MaxPlayers, 4)] {
				text += fmt.Sprintf(" %s=%d", seat.Name, seat.Presence)
			}
		}
		text += "\n"
	}
	return text
}
