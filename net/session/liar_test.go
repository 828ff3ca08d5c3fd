package session

import (
	"math"
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// everyTick does something for a span of time.
func (p *party) everyTick(span time.Duration, do func()) {
	for range span / tickTime {
		do()
		p.Run(tickTime)
	}
}

func (m *machine) hello(names ...string) *wire.Hello {
	hello := &wire.Hello{Protocol: link.Protocol}
	for _, name := range append([]string{m.name}, names...) {
		hello.Players = append(hello.Players, player(name))
	}
	return hello
}

// hear hands a machine a message at once, in another's name.
func (m *machine) hear(from link.Key, message wire.Message) {
	m.Handle(m.now, &link.Event{Kind: link.Received, Peer: from, Packet: wire.Encode(message)})
}

func TestAskingForTheWorldAgainAndAgainCostsTheHostLittle(t *testing.T) {
	for _, request := range []wire.Message{&wire.Resync{}, (&machine{name: "Eve"}).hello()} {
		p := newParty(t, 1, fairWeather)
		machines := p.play("Ann", "Bob", "Eve")
		host, parcels := machines[0], 0
		const span = 10 * time.Second
		p.everyTick(span, func() {
			host.asHost().visitors[machines[2].key].upload = upload{}
			if host.hear(machines[2].key, request); host.asHost().visitors[machines[2].key].upload.unsent() > 0 {
				parcels++
			}
		})
		if limit := parcelRate.burst + int(span/parcelRate.every); parcels == 0 || parcels > limit {
			t.Errorf("%T: %d parcels, and the limit is %d", request, parcels, limit)
		}
	}
}

func TestAGuestCannotCollectSeats(t *testing.T) {
	p := newParty(t, 2, fairWeather)
	machines := p.gather("Ann", "Eve")
	for i, name := range []string{"One", "Two", "Six"} {
		machines[1].couch[i+1] = localPlayer{Player: player(name), standing: member} // so that it gives none up by itself
		machines[0].hear(machines[1].key, machines[1].hello(name))
		p.Run(time.Second)
	}
	if seats := machines[0].Confirmed().SeatsOf(machines[1].key).Count(); seats != 2 {
		t.Errorf("it has %d seats", seats)
	}
}

func TestAVisitorWhoNeverLoadsIsSentAway(t *testing.T) {
	p := newParty(t, 3, fairWeather)
	host, eve := p.host("Ann"), &machine{name: "Eve", key: player("Eve").Key}
	host.hear(eve.key, eve.hello())
	p.everyTick(20*time.Second, func() { host.hear(eve.key, &wire.Inputs{SentAt: p.Now()}) })
	if len(host.asHost().visitors) != 0 {
		t.Error("it is still served")
	}
}

func TestLeavingInTheTickOfBeingSeatedLeavesNoGhost(t *testing.T) {
	p := newParty(t, 4, fairWeather)
	host, eve := p.host("Ann"), &machine{name: "Eve", key: player("Eve").Key}
	host.hear(eve.key, eve.hello())
	host.hear(eve.key, &wire.Inputs{Term: host.term.ID(), Confirmed: host.Confirmed().Tick})
	host.hear(eve.key, &wire.Goodbye{})
	if p.Run(guestDropped + time.Second); host.Confirmed().SeatsOf(eve.key) != 0 {
		t.Error("the seat is still taken")
	}
}

func TestAGuestCannotMoveWhileSilenceMakesItImmune(t *testing.T) {
	p := newParty(t, 5, fairWeather)
	machines := p.play("Bob", "Eve")
	host, guest := machines[0], machines[1]
	guest.forge(func(m *wire.Inputs) {
		m.Stretch.Entries = make([]wire.Entry, furthestInput)
		for i := range m.Stretch.Entries {
			m.Stretch.Entries[i].Inputs[1].Buttons = world.Moving
		}
	})
	guest.freeze(true)
	if p.Run(time.Second); host.seatOf(guest).Presence != world.Silent || host.Confirmed().Heroes[1].Vel != (fixed.Vec{}) {
		t.Errorf("its hero moves at %v", host.Confirmed().Heroes[1].Vel)
	}
}

func TestMadeUpAdvertsAreNotAllDialled(t *testing.T) {
	p := newParty(t, 6, fairWeather)
	host := p.host("Ann")
	for i := range 200 {
		advert := link.Advert{Protocol: link.Protocol, Host: link.Key{1, byte(i)}, Session: host.session}
		host.Handle(p.Now(), &link.Event{Kind: link.Found, Peer: advert.Host, Advert: advert})
	}
	if len(host.mesh) > mostNeighbours {
		t.Errorf("it dials %d machines", len(host.mesh))
	}
}

// poseAsRival has the last of a party claim to host a larger side, and refuse all who come. It
// returns how often the real host fell for that.
func (p *party) poseAsRival(span time.Duration) (moves int) {
	liar, host := p.machines[len(p.machines)-1], p.machines[0]
	p.kill(liar)
	wasHosting := true
	host.afterAdvance = func() {
		hosting := host.Status().Hosting
		if wasHosting && !hosting {
			moves++
		}
		wasHosting = hosting
	}
	p.everyTick(span, func() {
		for _, m := range p.machines {
			m.hear(liar.key, &wire.Refusal{Protocol: link.Protocol})
		}
		host.hear(liar.key, &wire.Pulse{
			Session: host.session, SentAt: p.Now(), Following: liar.key, Hearing: true, HearsYou: true, Summons: true, Machines: 9,
		})
	})
	return moves
}

func TestAFalseRivalCannotLureMostOfALobby(t *testing.T) {
	p := newParty(t, 7, fairWeather)
	p.play("Ann", "Bob", "Cat", "Eve")
	if moves := p.poseAsRival(5 * time.Second); moves != 0 {
		t.Errorf("the host gave way %d times", moves)
	}
}

func TestAFalseRivalEndsNobodysRunAndIsBelievedLessAndLess(t *testing.T) {
	p := newParty(t, 8, fairWeather)
	p.settings.Invulnerable = true
	p.play("Ann", "Bob", "Eve")
	if moves := p.poseAsRival(15 * time.Second); moves == 0 || moves > 4 {
		t.Errorf("the host gave way %d times", moves)
	}
	p.until(10*time.Second, "the others are together", p.united)
}

// mendWith has a guest ask for the world, and be sent one that is at another tick.
func (m *machine) mendWith(tick fixed.Ticks) {
	lie := m.Confirmed().Clone()
	lie.Tick = tick
	m.desyncs = []string{}
	m.role.(*guest).desynced()
	for _, piece := range (&wire.Parcel{Session: m.session, Term: m.term, Snapshot: lie.Snapshot()}).Pieces() {
		m.hear(m.term.Host, &piece)
	}
}

func TestAWorldWhoseTickWouldOverflowIsRefused(t *testing.T) {
	p := newParty(t, 9, fairWeather)
	guest := p.gather("Eve", "Bob")[1]
	guest.mendWith(math.MaxInt32 - 1)
	if p.Run(3 * time.Second); guest.Status().Ending != Refused {
		t.Errorf("%s", p)
	}
}

func TestAHostCannotMakeAGuestOpenParcelsUnasked(t *testing.T) {
	p := newParty(t, 10, fairWeather)
	guest := p.gather("Eve", "Bob")[1]
	guest.mendWith(0)
	guest.mendWith(0)
	if guest.Status().Resyncs != 1 {
		t.Errorf("%d were opened", guest.Status().Resyncs)
	}
}

func TestALoadThatNeverFinishesIsGivenUp(t *testing.T) {
	p := newParty(t, 11, fairWeather)
	key := player("Eve").Key
	liar := p.Start(key, func(*link.Event) {})
	liar.SetGate(link.Gate{Hosting: true})
	liar.Announce(&link.Advert{Protocol: link.Protocol, Host: key})
	joiner := p.join("Bob")
	p.everyTick(loadWithin+2*time.Second, func() { joiner.hear(key, &wire.Piece{Total: 2, Bytes: []byte{0}}) })
	if !joiner.Ended() {
		t.Errorf("%s", p)
	}
}
