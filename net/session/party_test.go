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
	fairWeather = netsim.Weather{RoundTrip: 20 * time.Millisecond}
	homeWeather = netsim.Weather{RoundTrip: 80 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.02}
)

const serverName = "Server"

// party is machines on an in-memory network, with bots at the controls.
type party struct {
	*netsim.Net
	t        testing.TB
	rules    *data.Rules
	brought  *data.Rules // by those who join
	settings world.Settings
	machines []*machine // those that run
	// checks is the first checksum that anyone had for a tick, by term.
	checks map[string]world.Checksum
}

type machine struct {
	*Peer
	name    string
	key     link.Key
	node    *netsim.Node
	frozen  bool
	heard   int                                                 // bytes
	steer   func(seat world.SeatID, w *world.World) world.Input // in place of the bot
	bots    [world.MaxCouch]bot.Bot
	desyncs []string
	// afterAdvance sees the machine each time that it has run.
	afterAdvance func()
	stepCost     time.Duration // of each tick that it runs
	wasSlow      bool
	stepsPaid    int
}

func newParty(t testing.TB, seed uint64, weather netsim.Weather) *party {
	rules := data.BuiltIn()
	settings := world.DefaultSettings(rules, 0)
	settings.Seed, settings.DropIn = seed, world.DropInAnyTime
	return &party{Net: netsim.New(seed, weather), t: t, rules: rules, brought: rules, settings: settings, checks: map[string]world.Checksum{}}
}

// endRunsAfter shortens the game type to so many seconds.
func (p *party) endRunsAfter(seconds string) {
	rules, err := data.Load([]data.File{{Name: "modes/survival.toml", Text: "overtime = 0\ntime_limit = " + seconds}})
	if err != nil {
		p.t.Fatal(err)
	}
	p.rules, p.settings.Terms = rules, rules.Modes[0].Terms
}

func player(name string) world.Player {
	p := world.Player{Class: data.ClassID(name[0] % 3)}
	copy(p.Key[:], name)
	copy(p.Name[:], name)
	return p
}

func (p *party) host(names ...string) *machine {
	return p.start(p.rules, names, func(c Config) *Peer { return Host(c, p.settings, 7, p.Now()) })
}

func (p *party) join(names ...string) *machine {
	return p.start(p.brought, names, func(c Config) *Peer { return Join(c, p.Now()) })
}

func (p *party) start(rules *data.Rules, names []string, open func(Config) *Peer) *machine {
	m := &machine{name: names[0], key: player(names[0]).Key}
	m.node = p.Start(m.key, func(event *link.Event) {
		m.heard += len(event.Packet)
		m.Handle(p.Now(), event)
	})
	config := Config{
		Rules: rules, Network: m.node, Steer: m.play,
		OnCheck:  func(tick fixed.Ticks, sum world.Checksum) { p.compare(m, tick, sum) },
		OnDesync: func(_ fixed.Ticks, difference string) { m.desyncs = append(m.desyncs, difference) },
	}
	for _, name := range names {
		config.Players = append(config.Players, player(name))
	}
	m.Peer = open(config)
	p.machines = append(p.machines, m)
	p.drive(m)
	return m
}

func (m *machine) play(player int, seat world.SeatID, w *world.World) world.Input {
	input := m.bots[player].Input(w, seat)
	if pick, chosen := m.bots[player].Card(w, seat); chosen {
		m.Do(player, pick)
	}
	if m.steer != nil {
		return m.steer(seat, w)
	}
	return input
}

func (p *party) drive(m *machine) {
	if !slices.Contains(p.machines, m) {
		return
	}
	wait := tickTime
	if !m.frozen {
		m.Advance(p.Now())
		wait = max(m.Next()-p.Now(), time.Millisecond)
		if m.afterAdvance != nil {
			m.afterAdvance()
		}
	}
	cost := m.stepCost * time.Duration(m.status.Steps-m.stepsPaid)
	if m.stepsPaid = m.status.Steps; cost > 0 {
		m.node.Compute(cost, func() { p.After(wait-cost, func() { p.drive(m) }) })
		return
	}
	p.After(wait, func() { p.drive(m) })
}

// compare fails if two machines of one term ever confirm different worlds.
func (p *party) compare(m *machine, tick fixed.Ticks, sum world.Checksum) {
	if m.Peer == nil || tick <= m.term.Since || m.isSuspect() {
		return
	}
	key := fmt.Sprint(m.session, m.term.ID(), int32(tick))
	if first, known := p.checks[key]; known && first != sum && m.desyncs == nil {
		p.t.Errorf("%s has checksum %v at tick %d, and another had %v", m.name, sum, int32(tick), first)
	} else if !known {
		p.checks[key] = sum
	}
}

// isSuspect is true of a machine that a test has corrupted, until it is mended.
func (m *machine) isSuspect() bool { return m.desyncs != nil && len(m.desyncs) == 0 }

func (p *party) kill(m *machine) {
	m.node.Kill()
	p.machines = slices.DeleteFunc(p.machines, func(other *machine) bool { return other == m })
}

func (p *party) quit(m *machine) {
	m.Leave(p.Now())
	p.kill(m)
}

func (m *machine) freeze(frozen bool) {
	m.frozen = frozen
	m.node.Freeze(frozen)
}

// until lets time pass until something holds, and returns how long that took.
func (p *party) until(limit time.Duration, what string, holds func() bool) time.Duration {
	p.t.Helper()
	began := p.Now()
	for !holds() {
		if p.Now()-began > limit {
			p.t.Fatalf("after %v, still waiting until %s\n%s", limit, what, p)
		}
		p.Run(5 * time.Millisecond)
	}
	return p.Now() - began
}

// united reports whether every machine plays under the same host, who has them all present.
func (p *party) united() bool {
	for _, m := range p.machines {
		if m.Status().Stage != Playing && m.Status().Stage != CutOff || m.term != p.machines[0].term || m.session != p.machines[0].session {
			return false
		}
		w := m.Confirmed()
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

// gather has these players join in order. The first opens the lobby, unless there is a server.
func (p *party) gather(names ...string) []*machine {
	p.t.Helper()
	if len(p.machines) == 0 {
		p.host(names[0])
		names = names[1:]
	}
	for _, name := range names {
		p.join(name)
		p.until(8*time.Second, name+" is seated", p.united)
	}
	p.Run(3 * time.Second) // for the guests to link up
	return slices.Clone(p.machines)
}

// play gathers a party and starts its run.
func (p *party) play(names ...string) []*machine {
	p.t.Helper()
	machines := p.gather(names...)
	p.startRun()
	return machines
}

func (p *party) startRun() {
	p.t.Helper()
	for _, m := range p.machines {
		for player := range m.status.Seated() {
			m.Do(player, world.Command{Kind: world.SetReady, Value: 1})
		}
	}
	leader := p.machines[slices.IndexFunc(p.machines, (*machine).leads)]
	p.until(3*time.Second, "all are ready", func() bool { return leader.Confirmed().AllReady() })
	leader.Do(0, world.Command{Kind: world.StartRun})
	p.Run(time.Second)
}

func (m *machine) leads() bool {
	return m.server == nil && m.holdsSeats() && m.Confirmed().Leads(m.status.Seats[0])
}

func (m *machine) asHost() *host { return m.role.(*host) }

func (m *machine) hero() *world.Hero { return &m.Confirmed().Heroes[m.status.Seats[0]] }

// seatOf is a machine's first seat as another sees it.
func (m *machine) seatOf(other *machine) *world.Seat {
	return &m.Confirmed().Seats[other.status.Seats[0]]
}

func (p *party) String() (text string) {
	for _, m := range p.machines {
		status := m.Status()
		text += fmt.Sprintf("%s: %T, stage %d, ending %d, term %d of %q", m.name, m.role, status.Stage, status.Ending, m.term.Number, m.term.Host[:3])
		if w := m.Confirmed(); w != nil {
			text += fmt.Sprintf(", tick %d, seats", int32(w.Tick))
			for _, seat := range w.Seats[:4] {
				text += fmt.Sprintf(" %s=%d", seat.Name, seat.Presence)
			}
		}
		text += "\n"
	}
	return text
}
