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

// everyTick calls do on every tick for a duration.
func (p *party) everyTick(duration time.Duration, do func()) {
	for range duration / tickDuration {
		do()
		p.RunFor(tickDuration)
	}
}

func (m *machine) newHello(names ...string) *wire.Hello {
	hello := &wire.Hello{Protocol: link.Protocol}
	for _, name := range append([]string{m.name}, names...) {
		hello.Players = append(hello.Players, newPlayer(name))
	}
	return hello
}

// injectMessage delivers a message at once, as if from another machine.
func (m *machine) injectMessage(from link.Key, message wire.Message) {
	m.HandleEvent(m.now, &link.Event{Kind: link.Received, Peer: from, Packet: wire.Encode(message)})
}

func TestSnapshotRequestsAreRateLimited(t *testing.T) {
	for _, request := range []wire.Message{&wire.Resync{}, (&machine{name: "Eve"}).newHello()} {
		p := newParty(t, 1, goodNetwork)
		machines := p.fillLobbyAndStartRun("Ann", "Bob", "Eve")
		host, snapshots := machines[0], 0
		const duration = 10 * time.Second
		p.everyTick(duration, func() {
			host.asHost().guests[machines[2].key].upload = snapshotUpload{}
			if host.injectMessage(machines[2].key, request); host.asHost().guests[machines[2].key].upload.unsentCount() > 0 {
				snapshots++
			}
		})
		if limit := snapshotRate.burst + int(duration/snapshotRate.interval); snapshots == 0 || snapshots > limit {
			t.Errorf("%T: %d snapshots, and the limit is %d", request, snapshots, limit)
		}
	}
}

func TestRepeatedHellosDoNotAccumulateSeats(t *testing.T) {
	p := newParty(t, 2, goodNetwork)
	machines := p.fillLobby("Ann", "Eve")
	for i, name := range []string{"One", "Two", "Six"} {
		machines[1].locals[i+1] = localPlayer{Player: newPlayer(name), state: slotJoined} // so that this machine doesn't give up the seat itself
		machines[0].injectMessage(machines[1].key, machines[1].newHello(name))
		p.RunFor(time.Second)
	}
	if seats := machines[0].ConfirmedWorld().SeatsOf(machines[1].key).Count(); seats != 2 {
		t.Errorf("it has %d seats", seats)
	}
}

func TestGuestThatNeverLoadsIsDropped(t *testing.T) {
	p := newParty(t, 3, goodNetwork)
	host, eve := p.host("Ann"), &machine{name: "Eve", key: newPlayer("Eve").Key}
	host.injectMessage(eve.key, eve.newHello())
	p.everyTick(20*time.Second, func() { host.injectMessage(eve.key, &wire.Inputs{SentAt: p.Now()}) })
	if len(host.asHost().guests) != 0 {
		t.Error("it is still served")
	}
}

func TestLeavingOnTheTickOfAdmissionFreesTheSeat(t *testing.T) {
	p := newParty(t, 4, goodNetwork)
	host, eve := p.host("Ann"), &machine{name: "Eve", key: newPlayer("Eve").Key}
	host.injectMessage(eve.key, eve.newHello())
	host.injectMessage(eve.key, &wire.Inputs{Term: host.term.ID(), Confirmed: host.ConfirmedWorld().Tick})
	host.injectMessage(eve.key, &wire.Goodbye{})
	if p.RunFor(guestDropTimeout + time.Second); host.ConfirmedWorld().SeatsOf(eve.key) != 0 {
		t.Error("the seat is still taken")
	}
}

func TestAGuestCannotMoveWhileSilenceMakesItImmune(t *testing.T) {
	p := newParty(t, 5, goodNetwork)
	machines := p.fillLobbyAndStartRun("Bob", "Eve")
	host, guest := machines[0], machines[1]
	guest.sendForgedInputs(func(m *wire.Inputs) {
		m.Batch.Entries = make([]wire.Entry, maxInputLead)
		for i := range m.Batch.Entries {
			m.Batch.Entries[i].Inputs[1].Buttons = world.Moving
		}
	})
	guest.setFrozen(true)
	if p.RunFor(time.Second); host.seatOf(guest).Presence != world.Silent || host.ConfirmedWorld().Heroes[1].Vel != (fixed.Vec{}) {
		t.Errorf("its hero moves at %v", host.ConfirmedWorld().Heroes[1].Vel)
	}
}

func TestMadeUpAdvertsAreNotAllDialled(t *testing.T) {
	p := newParty(t, 6, goodNetwork)
	host := p.host("Ann")
	for i := range 200 {
		advert := link.Advert{Protocol: link.Protocol, Host: link.Key{1, byte(i)}, Session: host.session}
		host.HandleEvent(p.Now(), &link.Event{Kind: link.HostFound, Peer: advert.Host, Advert: advert})
	}
	if len(host.mesh) > maxNeighbours {
		t.Errorf("it dials %d machines", len(host.mesh))
	}
}

// poseAsRival makes the last machine claim to host a larger side, and refuse everyone who tries to join. It returns how
// often the real host yielded.
func (p *party) poseAsRival(duration time.Duration) (moves int) {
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
	p.everyTick(duration, func() {
		for _, m := range p.machines {
			m.injectMessage(liar.key, &wire.Refusal{Protocol: link.Protocol})
		}
		host.injectMessage(liar.key, &wire.Heartbeat{
			Session: host.session, SentAt: p.Now(), Following: liar.key, HearsHost: true, HearsYou: true, ClaimsHost: true, Machines: 9,
		})
	})
	return moves
}

func TestHostWithMostOfTheLobbyIgnoresAFakeRival(t *testing.T) {
	p := newParty(t, 7, goodNetwork)
	p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Eve")
	if moves := p.poseAsRival(5 * time.Second); moves != 0 {
		t.Errorf("the host stepped down %d times", moves)
	}
}

func TestFakeRivalEndsNoRunAndIsRetriedWithBackoff(t *testing.T) {
	p := newParty(t, 8, goodNetwork)
	p.settings.Invulnerable = true
	p.fillLobbyAndStartRun("Ann", "Bob", "Eve")
	if moves := p.poseAsRival(15 * time.Second); moves == 0 || moves > 4 {
		t.Errorf("the host stepped down %d times", moves)
	}
	p.runUntil(10*time.Second, "the others are together", p.isUnited)
}

// resyncWithTick makes a guest request a resync, and answers with a world at the given tick.
func (m *machine) resyncWithTick(tick fixed.Ticks) {
	lie := m.ConfirmedWorld().Clone()
	lie.Tick = tick
	m.desyncs = []string{}
	m.role.(*guest).handleDesync()
	for _, chunk := range (&wire.JoinSnapshot{Session: m.session, Term: m.term, World: lie.Snapshot()}).Chunks() {
		m.injectMessage(m.term.Host, &chunk)
	}
}

func TestAWorldWhoseTickWouldOverflowIsRefused(t *testing.T) {
	p := newParty(t, 9, goodNetwork)
	guest := p.fillLobby("Eve", "Bob")[1]
	guest.resyncWithTick(math.MaxInt32 - 1)
	if p.RunFor(3 * time.Second); guest.Status().EndReason != Refused {
		t.Errorf("%s", p)
	}
}

func TestGuestIgnoresUnrequestedSnapshots(t *testing.T) {
	p := newParty(t, 10, goodNetwork)
	guest := p.fillLobby("Eve", "Bob")[1]
	guest.resyncWithTick(0)
	guest.resyncWithTick(0)
	if guest.Status().Resyncs != 1 {
		t.Errorf("%d snapshots were loaded", guest.Status().Resyncs)
	}
}

func TestALoadThatNeverFinishesIsGivenUp(t *testing.T) {
	p := newParty(t, 11, goodNetwork)
	key := newPlayer("Eve").Key
	liar := p.AddNode(key, func(*link.Event) {})
	liar.SetGate(link.Gate{Hosting: true})
	liar.Announce(&link.Advert{Protocol: link.Protocol, Host: key})
	joiner := p.join("Bob")
	p.everyTick(loadTimeout+2*time.Second, func() { joiner.injectMessage(key, &wire.Chunk{Total: 2, Bytes: []byte{0}}) })
	if !joiner.Ended() {
		t.Errorf("%s", p)
	}
}
