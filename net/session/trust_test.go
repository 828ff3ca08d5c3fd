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

// sendForgedInputs sends the host a modified Inputs from this guest.
func (m *machine) sendForgedInputs(change func(*wire.Inputs)) {
	tick := m.ConfirmedWorld().Tick
	inputs := wire.Inputs{Term: m.term.ID(), Confirmed: tick, SentAt: m.now + time.Hour, Batch: wire.FrameBatch{FirstTick: tick + 1}}
	change(&inputs)
	m.send(m.term.Host, link.Unreliable, &inputs)
}

func TestAGuestCannotMoveOrCommandAnotherSeat(t *testing.T) {
	p := newParty(t, 1, goodNetwork)
	machines := p.fillLobbyAndStartRun("Bob", "Eve")
	host, guest := machines[0], machines[1]
	host.inputOverride = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	p.RunFor(100 * time.Millisecond)
	before := *host.hero()

	guest.sendForgedInputs(func(m *wire.Inputs) {
		everyoneRuns := wire.Entry{Frame: world.Frame{Inputs: [data.MaxSeats]world.Input{{Buttons: world.Moving}, {Buttons: world.Moving}}}}
		for range 60 {
			m.Batch.Entries = append(m.Batch.Entries, everyoneRuns)
		}
		m.Commands = []wire.PlayerCommand{{Command: world.Command{Kind: world.VotePause, Value: 1, Number: host.seatOf(host).LastCommand + 1}}}
	})
	p.RunFor(300 * time.Millisecond)
	if host.hero().Pos != before.Pos || host.seatOf(host).WantsPause {
		t.Error("the host's seat applied the guest's input or command")
	}
	if host.ConfirmedWorld().Heroes[1].Vel.X <= 0 {
		t.Error("the packet did not move the guest's own hero either")
	}
}

func TestAGuestCannotGiveTheHostsCommands(t *testing.T) {
	p := newParty(t, 2, goodNetwork)
	machines := p.fillLobby("Ann", "Bob")
	machines[1].sendForgedInputs(func(m *wire.Inputs) {
		m.Commands = []wire.PlayerCommand{{Command: world.Command{Kind: world.TakeOver, Seat: 1, Number: 1, Machine: machines[1].key}}}
	})
	if p.RunFor(time.Second); machines[0].ConfirmedWorld().Host != machines[0].key {
		t.Error("the guest made itself the host")
	}
}

func TestAFloodOfCommandsIsSlowedToTheLimit(t *testing.T) {
	p := newParty(t, 3, goodNetwork)
	machines := p.fillLobby("Ann", "Bob")
	const duration = 5 * fixed.Second
	for range duration {
		for machines[1].SendCommand(0, world.Command{Kind: world.SetClass}) {
		}
		p.RunFor(tickDuration)
	}
	limit := uint32(commandRate.burst + int(ticksToDuration(duration)/commandRate.interval))
	if applied := machines[0].seatOf(machines[1]).LastCommand; applied > limit || applied < limit/2 {
		t.Errorf("%d commands went through, and the limit is %d", applied, limit)
	}
}

func TestHostRefusesInvalidHellos(t *testing.T) {
	nameless := newPlayer("Eve")
	nameless.Name[1] = '\n'
	for name, hello := range map[string]wire.Hello{
		"another protocol":    {Protocol: link.Protocol + 1},
		"nobody":              {Protocol: link.Protocol},
		"a control character": {Protocol: link.Protocol, Players: []world.Player{nameless}},
		"another's key":       {Protocol: link.Protocol, Players: []world.Player{newPlayer("Eve"), newPlayer("Ann")}},
		"not its own key":     {Protocol: link.Protocol, Players: []world.Player{newPlayer("Zed")}},
	} {
		p := newParty(t, 4, goodNetwork)
		host := p.host("Ann")
		var answers []wire.Message
		stranger := p.AddNode(newPlayer("Eve").Key, func(event *link.Event) {
			if m, err := wire.Decode(event.Packet); err == nil {
				answers = append(answers, m)
			}
		})
		stranger.Dial(host.key)
		p.RunFor(time.Second)
		answers = nil
		stranger.Send(host.key, link.Reliable, wire.Encode(&hello))
		p.RunFor(100 * time.Millisecond)
		want := wire.Refusal{Protocol: link.Protocol, Reason: link.Invalid}
		if name == "another's key" {
			want.Reason = link.Duplicate
		}
		refused := slices.ContainsFunc(answers, func(m wire.Message) bool {
			refusal, isRefusal := m.(*wire.Refusal)
			return isRefusal && *refusal == want
		})
		if !refused || host.ConfirmedWorld().OccupiedSeats().Count() != 1 {
			t.Errorf("%s: answered %v", name, answers)
		}
	}
}

func TestFailedJoinReportsItsReason(t *testing.T) {
	for want, arrange := range map[EndReason]func(*party){
		NotFound: func(*party) {},
		Full: func(p *party) {
			p.settings.MaxPlayers = 2
			p.fillLobby("Ann", "Bob")
		},
		OtherVersion: func(p *party) {
			p.AddNode(link.Key{1}, func(*link.Event) {}).Announce(&link.Advert{Protocol: link.Protocol + 1, Host: link.Key{1}})
		},
		NoRoute: func(p *party) { p.BlockDirect(newPlayer("Eve").Key, p.host("Ann").key) },
	} {
		p := newParty(t, 5, homeNetwork)
		arrange(p)
		joiner := p.join("Eve")
		p.runUntil(15*time.Second, "it gives up", joiner.Ended)
		if s := joiner.Status(); s.EndReason != want || want == OtherVersion && s.RemoteProtocol != link.Protocol+1 {
			t.Errorf("ended with %d, want %d", s.EndReason, want)
		}
	}
}

func TestTwoWhoComeForTheLastSeatDoNotBothGetIt(t *testing.T) {
	p := newParty(t, 6, goodNetwork)
	p.settings.MaxPlayers = 2
	host, bob, cat := p.host("Ann"), p.join("Bob"), p.join("Cat")
	p.RunFor(5 * time.Second)
	if host.ConfirmedWorld().OccupiedSeats().Count() != 2 || bob.Status().EndReason+cat.Status().EndReason != Full || bob.Ended() == cat.Ended() {
		t.Errorf("%s", p)
	}
}

func TestAJoinerPlaysByTheHostsEditedRules(t *testing.T) {
	p := newParty(t, 7, homeNetwork)
	rules, err := data.Load([]data.File{{Name: "hero.toml", Text: "[base]\nmax_hp = 777"}})
	if err != nil {
		t.Fatal(err)
	}
	p.rules = rules
	guest := p.fillLobbyAndStartRun("Ann", "Bob")[1]
	if p.RunFor(3 * time.Second); guest.hero().Stats.MaxHP != 797*fixed.One || guest.ConfirmedWorld().PaysCoins() || guest.Status().Resyncs != 0 {
		t.Errorf("the guest has %v HP", guest.hero().Stats.MaxHP)
	}
}

func TestJoinerIsClampedToTheHostsUpgradesAndClasses(t *testing.T) {
	p := newParty(t, 7, goodNetwork)
	rules, err := data.Load([]data.File{{Name: "upgrades.toml", Text: data.BuiltIn().Upgrades[0].Key + ".costs = [1]"}})
	if err != nil {
		t.Fatal(err)
	}
	p.rules = rules
	host := p.host("Ann")
	guest := p.startMachine(data.BuiltIn(), []string{"Bob"}, func(c Config) *Peer {
		c.Players[0].Class, c.Players[0].UpgradeLevels[0] = data.ClassID(len(rules.Classes)), 3
		return Join(c, p.Now())
	})
	p.runUntil(8*time.Second, "Bob is seated", p.isUnited)
	if seat := host.seatOf(guest); seat.Class != 0 || seat.UpgradeLevels[0] != 1 {
		t.Errorf("the guest has class %d and level %d", seat.Class, seat.UpgradeLevels[0])
	}
}

// This checks only that the machines keep running. It can't check what they do, because a corrupted packet may still be
// well formed.
func TestMangledPacketsCrashNobody(t *testing.T) {
	for seed := range uint64(4) {
		p := newParty(t, seed, goodNetwork)
		machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
		bystander, rng := machines[2], rand.New(rand.NewPCG(seed, 2))
		for _, m := range machines[:2] {
			m.desyncs = []string{}
			m.config.Network = packetCorrupter{m.config.Network, rng}
		}
		bystander.desyncs = []string{}
		p.RunFor(20 * time.Second)
		if w := bystander.ConfirmedWorld(); w == nil || bystander.Status().BytesIn == 0 {
			t.Errorf("seed %d: the bystander lost its world", seed)
		}
	}
}

// packetCorrupter sends a damaged copy beside each packet.
type packetCorrupter struct {
	link.Network
	rng *rand.Rand
}

func (m packetCorrupter) Send(peer link.Key, lane link.Lane, packet []byte) {
	m.Network.Send(peer, lane, packet)
	damaged := slices.Clone(packet)
	damaged[m.rng.IntN(len(damaged))] = byte(m.rng.Uint32())
	if m.rng.IntN(4) == 0 {
		damaged = damaged[:m.rng.IntN(len(damaged))]
	}
	m.Network.Send(peer, lane, damaged)
}

func FuzzAnyPacketAtAnyRole(f *testing.F) {
	tick := wire.FrameBatch{FirstTick: 200, Entries: []wire.Entry{{Frame: world.Frame{Commands: []world.Command{{Kind: world.Leave}}}}}}
	sample := newParty(f, 1, goodNetwork).fillLobby("Ann", "Bob")[1]
	for _, m := range []wire.Message{
		&wire.Hello{Protocol: link.Protocol, Players: []world.Player{newPlayer("Bob")}}, &wire.Resync{}, &wire.Goodbye{},
		&wire.Inputs{Term: sample.term.ID(), SentAt: time.Minute, Batch: tick}, &wire.Frames{Term: sample.term.ID(), Batch: tick},
		&wire.Chunk{Total: 1, Bytes: []byte{0}}, sample.buildHeartbeat(sample.term.Host),
	} {
		f.Add(wire.Encode(m))
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		p := newParty(t, 1, goodNetwork)
		machines := p.fillLobby("Ann", "Bob")
		for i, m := range machines {
			m.desyncs = []string{}
			m.HandleEvent(p.Now(), &link.Event{Kind: link.Received, Peer: machines[1-i].key, Packet: packet})
		}
		tick := machines[0].ConfirmedWorld().Tick
		if p.RunFor(2 * time.Second); machines[0].Status().State == Playing && machines[0].ConfirmedWorld().Tick <= tick {
			t.Error("the host has stopped")
		}
	})
}
