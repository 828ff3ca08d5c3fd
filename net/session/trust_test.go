package session

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// forge sends the host an Inputs of the test's making, in the guest's name.
func (m *machine) forge(change func(*wire.Inputs)) {
	tick := m.Confirmed().Tick
	inputs := wire.Inputs{Term: m.term.ID(), Confirmed: tick, SentAt: m.now + time.Hour, Stretch: wire.Stretch{First: tick + 1}}
	change(&inputs)
	m.send(m.term.Host, link.Fast, &inputs)
}

func TestAGuestCannotMoveOrCommandAnotherSeat(t *testing.T) {
	p := newParty(t, 1, fairWeather)
	machines := p.play("Bob", "Eve")
	host, guest := machines[0], machines[1]
	host.steer = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	p.Run(100 * time.Millisecond)
	before := *host.hero()

	guest.forge(func(m *wire.Inputs) {
		everyoneRuns := wire.Entry{Frame: world.Frame{Inputs: [data.MaxSeats]world.Input{{Buttons: world.Moving}, {Buttons: world.Moving}}}}
		for range 60 {
			m.Stretch.Entries = append(m.Stretch.Entries, everyoneRuns)
		}
		m.Orders = []wire.Order{{Command: world.Command{Kind: world.VotePause, Value: 1, Number: host.seatOf(host).LastCommand + 1}}}
	})
	p.Run(300 * time.Millisecond)
	if host.hero().Pos != before.Pos || host.seatOf(host).WantsPause {
		t.Error("the host's seat obeyed the guest")
	}
	if host.Confirmed().Heroes[1].Vel.X <= 0 {
		t.Error("the packet did not move the guest's own hero either")
	}
}

func TestAGuestCannotGiveTheHostsCommands(t *testing.T) {
	p := newParty(t, 2, fairWeather)
	machines := p.gather("Ann", "Bob")
	machines[1].forge(func(m *wire.Inputs) {
		m.Orders = []wire.Order{{Command: world.Command{Kind: world.TakeOver, Seat: 1, Number: 1, Machine: machines[1].key}}}
	})
	if p.Run(time.Second); machines[0].Confirmed().Host != machines[0].key {
		t.Error("the guest made itself the host")
	}
}

func TestAFloodOfCommandsIsSlowedToTheLimit(t *testing.T) {
	p := newParty(t, 3, fairWeather)
	machines := p.gather("Ann", "Bob")
	const span = 5 * fixed.Second
	for range span {
		for machines[1].Do(0, world.Command{Kind: world.SetClass}) {
		}
		p.Run(tickTime)
	}
	limit := uint32(commandRate.burst + int(timeOf(span)/commandRate.every))
	if applied := machines[0].seatOf(machines[1]).LastCommand; applied > limit || applied < limit/2 {
		t.Errorf("%d commands went through, and the limit is %d", applied, limit)
	}
}

func TestAHostRefusesWhatItCannotSeat(t *testing.T) {
	nameless := player("Eve")
	nameless.Name[1] = '\n'
	for name, hello := range map[string]wire.Hello{
		"another protocol":    {Protocol: link.Protocol + 1},
		"nobody":              {Protocol: link.Protocol},
		"a control character": {Protocol: link.Protocol, Players: []world.Player{nameless}},
		"another's key":       {Protocol: link.Protocol, Players: []world.Player{player("Eve"), player("Ann")}},
		"not its own key":     {Protocol: link.Protocol, Players: []world.Player{player("Zed")}},
	} {
		p := newParty(t, 4, fairWeather)
		host := p.host("Ann")
		var answers []wire.Message
		stranger := p.Start(player("Eve").Key, func(event *link.Event) {
			if m, err := wire.Decode(event.Packet); err == nil {
				answers = append(answers, m)
			}
		})
		stranger.Dial(host.key)
		p.Run(time.Second)
		answers = nil
		stranger.Send(host.key, link.Sure, wire.Encode(&hello))
		p.Run(100 * time.Millisecond)
		want := wire.Refusal{Protocol: link.Protocol, Reason: link.Unfit}
		if name == "another's key" {
			want.Reason = link.Duplicate
		}
		refused := slices.ContainsFunc(answers, func(m wire.Message) bool {
			refusal, isRefusal := m.(*wire.Refusal)
			return isRefusal && *refusal == want
		})
		if !refused || host.Confirmed().Occupied().Count() != 1 {
			t.Errorf("%s: answered %v", name, answers)
		}
	}
}

func TestJoiningFailsForAReason(t *testing.T) {
	for want, arrange := range map[Ending]func(*party){
		NotFound: func(*party) {},
		Full: func(p *party) {
			p.settings.MaxPlayers = 2
			p.gather("Ann", "Bob")
		},
		OtherVersion: func(p *party) {
			p.Start(link.Key{1}, func(*link.Event) {}).Announce(&link.Advert{Protocol: link.Protocol + 1, Host: link.Key{1}})
		},
		NoRoute: func(p *party) { p.Wall(player("Eve").Key, p.host("Ann").key) },
	} {
		p := newParty(t, 5, homeWeather)
		arrange(p)
		joiner := p.join("Eve")
		p.until(15*time.Second, "it gives up", joiner.Ended)
		if s := joiner.Status(); s.Ending != want || want == OtherVersion && s.Foreign != link.Protocol+1 {
			t.Errorf("ended with %d, want %d", s.Ending, want)
		}
	}
}

func TestTwoWhoComeForTheLastSeatDoNotBothGetIt(t *testing.T) {
	p := newParty(t, 6, fairWeather)
	p.settings.MaxPlayers = 2
	host, bob, cat := p.host("Ann"), p.join("Bob"), p.join("Cat")
	p.Run(5 * time.Second)
	if host.Confirmed().Occupied().Count() != 2 || bob.Status().Ending+cat.Status().Ending != Full || bob.Ended() == cat.Ended() {
		t.Errorf("%s", p)
	}
}

func TestAJoinerPlaysByTheHostsEditedRules(t *testing.T) {
	p := newParty(t, 7, homeWeather)
	rules, err := data.Load([]data.File{{Name: "hero.toml", Text: "[base]\nmax_hp = 777"}})
	if err != nil {
		t.Fatal(err)
	}
	p.rules = rules
	guest := p.play("Ann", "Bob")[1]
	if p.Run(3 * time.Second); guest.hero().Stats.MaxHP != 797*fixed.One || guest.Confirmed().Pays() || guest.Status().Resyncs != 0 {
		t.Errorf("the guest has %v HP", guest.hero().Stats.MaxHP)
	}
}

func TestAJoinerIsFittedToTheHostsShopAndClasses(t *testing.T) {
	p := newParty(t, 7, fairWeather)
	rules, err := data.Load([]data.File{{Name: "upgrades.toml", Text: data.BuiltIn().Upgrades[0].Key + ".costs = [1]"}})
	if err != nil {
		t.Fatal(err)
	}
	p.rules = rules
	host := p.host("Ann")
	guest := p.start(data.BuiltIn(), []string{"Bob"}, func(c Config) *Peer {
		c.Players[0].Class, c.Players[0].Upgrades[0] = data.ClassID(len(rules.Classes)), 3
		return Join(c, p.Now())
	})
	p.until(8*time.Second, "Bob is seated", p.united)
	if seat := host.seatOf(guest); seat.Class != 0 || seat.Upgrades[0] != 1 {
		t.Errorf("the guest has class %d and level %d", seat.Class, seat.Upgrades[0])
	}
}

// Whatever a peer sends, the others go on. What they then do is not asked: a mangled packet may
// be a well-formed lie.
func TestMangledPacketsCrashNobody(t *testing.T) {
	for seed := range uint64(4) {
		p := newParty(t, seed, fairWeather)
		machines := p.play("Ann", "Bob", "Cat")
		bystander, dice := machines[2], rand.New(rand.NewPCG(seed, 2))
		for _, m := range machines[:2] {
			m.desyncs = []string{}
			m.config.Network = mangler{m.config.Network, dice}
		}
		bystander.desyncs = []string{}
		p.Run(20 * time.Second)
		if w := bystander.Confirmed(); w == nil || bystander.Status().BytesIn == 0 {
			t.Errorf("seed %d: the bystander lost its world", seed)
		}
	}
}

// mangler sends a damaged copy beside each packet.
type mangler struct {
	link.Network
	dice *rand.Rand
}

func (m mangler) Send(peer link.Key, lane link.Lane, packet []byte) {
	m.Network.Send(peer, lane, packet)
	damaged := slices.Clone(packet)
	damaged[m.dice.IntN(len(damaged))] = byte(m.dice.Uint32())
	if m.dice.IntN(4) == 0 {
		damaged = damaged[:m.dice.IntN(len(damaged))]
	}
	m.Network.Send(peer, lane, damaged)
}

func FuzzAnyPacketAtAnyRole(f *testing.F) {
	tick := wire.Stretch{First: 200, Entries: []wire.Entry{{Frame: world.Frame{Commands: []world.Command{{Kind: world.Leave}}}}}}
	sample := newParty(f, 1, fairWeather).gather("Ann", "Bob")[1]
	for _, m := range []wire.Message{
		&wire.Hello{Protocol: link.Protocol, Players: []world.Player{player("Bob")}}, &wire.Resync{}, &wire.Goodbye{},
		&wire.Inputs{Term: sample.term.ID(), SentAt: time.Minute, Stretch: tick}, &wire.Frames{Term: sample.term.ID(), Stretch: tick},
		&wire.Piece{Total: 1, Bytes: []byte{0}}, sample.pulseTo(sample.term.Host),
	} {
		f.Add(wire.Encode(m))
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		p := newParty(t, 1, fairWeather)
		machines := p.gather("Ann", "Bob")
		for i, m := range machines {
			m.desyncs = []string{}
			m.Handle(p.Now(), &link.Event{Kind: link.Received, Peer: machines[1-i].key, Packet: packet})
		}
		tick := machines[0].Confirmed().Tick
		if p.Run(2 * time.Second); machines[0].Status().Stage == Playing && machines[0].Confirmed().Tick <= tick {
			t.Error("the host has stopped")
		}
	})
}
