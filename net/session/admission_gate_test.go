package session

import (
	"testing"
	"time"

	"altair/game/world"
	"altair/net/link"
)

func TestNoMachineLinksToARefusedMachine(t *testing.T) {
	eve := newPlayer("Eve").Key
	for want, shut := range map[link.Refusal]func(*party, *machine){
		link.Banned: func(_ *party, host *machine) { host.SendCommand(0, world.Command{Kind: world.Ban, Machine: eve}) },
		link.Locked: func(_ *party, host *machine) { host.setLocked(true) },
		link.Full:   func(p *party, _ *machine) { p.fillLobby("Cat", "Dan") },
	} {
		p := newParty(t, 1, goodNetwork)
		machines := p.fillLobby("Ann", "Bob")
		var links, refusals int
		outsider := p.AddNode(eve, func(event *link.Event) {
			if event.Kind == link.Up {
				links++
			} else if event.Kind == link.Denied && event.Refusal == want {
				refusals++
			}
		})
		outsider.SeekHosts() // before it is refused, so that the host knows it
		p.RunFor(time.Second)
		shut(p, machines[0])
		p.RunFor(time.Second)

		outsider.SetGate(link.Gate{Hosting: true})
		outsider.Announce(&link.Advert{Protocol: link.Protocol, Host: eve, Session: machines[0].session, Machines: 1})
		for _, m := range p.machines {
			outsider.Dial(m.key)
		}
		if p.RunFor(20 * time.Second); links != 0 || refusals == 0 {
			t.Errorf("refusal %d: %d links, and %d refusals", want, links, refusals)
		}
	}
}

func TestAStrangersRefusalDoesNotEndAHostsSession(t *testing.T) {
	p := newParty(t, 4, goodNetwork)
	host := p.fillLobby("Ann", "Bob")[0]
	for _, from := range []link.Key{noMachine, newPlayer("Eve").Key} {
		advert := link.Advert{Protocol: link.Protocol, Host: from, Session: host.session, Parent: uint32(host.term.Parent), Machines: 9}
		if host.HandleEvent(p.Now(), &link.Event{Kind: link.Denied, Peer: from, Refusal: link.Banned, Advert: advert}); host.Ended() {
			t.Fatalf("a refusal from %q ended it", from[:3])
		}
	}
}

func TestNewcomerJoinsOneHostAfterAnotherRefuses(t *testing.T) {
	p := newParty(t, 5, homeNetwork)
	p.host("Ann")
	newcomer := p.join("Bob")
	newcomer.HandleEvent(p.Now(), &link.Event{Kind: link.Denied, Refusal: link.Locked})
	p.runUntil(3*time.Second, "it is seated", newcomer.holdsSeats)
}

func TestAServersCodeStaysPublicInItsNextLobby(t *testing.T) {
	p := newParty(t, 6, goodNetwork)
	server := p.serve()
	leader, session := p.fillLobby("Ann")[1], server.session
	settings := p.settings
	settings.Visibility = world.Public
	leader.SendCommand(0, world.Command{Kind: world.Configure, Settings: settings})
	p.RunFor(2 * time.Second)
	p.quit(leader)
	if p.RunFor(time.Second); server.session == session || server.gate.Visibility == world.Public || server.gate.SharesTURN() {
		t.Errorf("the next lobby shares the TURN login, or was not opened\n%s", p)
	}
}

func TestJoinRequestDoesNotTimeOutWhileAwaitingApproval(t *testing.T) {
	p := newParty(t, 2, goodNetwork)
	stranger := p.join("Eve")
	p.everyTick(time.Minute, func() { stranger.HandleEvent(p.Now(), &link.Event{Kind: link.AwaitingApproval}) })
	if status := stranger.Status(); status.State != Searching || !status.AwaitingApproval {
		t.Fatalf("state %d, awaiting approval: %t", status.State, status.AwaitingApproval)
	}
	stranger.HandleEvent(p.Now(), &link.Event{Kind: link.Denied, Refusal: link.Declined})
	p.expectEnded(stranger, Declined)
}

func TestALobbyThatWasPublicNeverSharesItsTURNLogin(t *testing.T) {
	p := newParty(t, 3, goodNetwork)
	machines := p.fillLobby("Ann", "Bob")
	show := func(visibility world.Visibility, duration time.Duration) {
		settings := p.settings
		settings.Visibility = visibility
		machines[0].SendCommand(0, world.Command{Kind: world.Configure, Settings: settings})
		p.RunFor(duration)
	}
	show(world.Public, 300*time.Millisecond)
	if machines[0].gate.SharesTURN() || machines[0].gate.IsPublic() {
		t.Error("the login or the code was open to strangers while the leader stepped through the setting")
	}
	if show(world.Private, time.Second); !machines[0].gate.SharesTURN() {
		t.Error("stepping through the setting ended the sharing")
	}
	show(world.Public, 2*time.Second)
	show(world.FriendsOnly, time.Second)
	p.quit(machines[0])
	if p.RunFor(time.Second); !machines[1].gate.Hosting || machines[1].gate.SharesTURN() {
		t.Errorf("the next host shares it\n%s", p)
	}
}
