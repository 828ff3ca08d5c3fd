package directory

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/signalling"
)

func TestABrokerLearnsNoNameCodeOrKey(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann, open := tn.newPeer("Annabel", "Boris"), tn.newPeer("Open", "Annabel")
		ann.host(world.FriendsOnly)
		open.host(world.Public)
		browser := tn.newPeer("Boris", "Annabel").browse()
		advanceClock(20 * time.Second)
		tn.expectListed(browser, "Annabel", Friend)
		later := signalling.NewInviteCode()
		open.withLock(func() { open.visibility, open.lobby.Code = world.FriendsOnly, later })
		advanceClock(20 * time.Second)

		secrets := []string{"Annabel", "Boris", ann.lobby.Code.String(), later.String()}
		for _, name := range []string{"Annabel", "Boris", "Open"} {
			key := keyOf(name)
			secrets = append(secrets, string(key[:8]), fmt.Sprintf("%x", key[:8]))
		}
		for _, m := range tn.brokers[0].Published() {
			for _, secret := range secrets {
				if bytes.Contains(m.Payload, []byte(secret)) || strings.Contains(m.Topic, secret) {
					t.Errorf("%s shows %q", m.Topic, secret)
				}
			}
		}
	})
}

func TestIdleHostSendsLittleTraffic(t *testing.T) {
	for visibility, most := range map[world.Visibility]int{world.Private: 0, world.FriendsOnly: 0, world.Public: 60} {
		withTestNet(t, func(tn *testNet) {
			var friends []string
			for i := range MaxFriends {
				friends = append(friends, fmt.Sprint(i))
			}
			tn.newPeer("Ann", friends...).host(visibility)
			advanceClock(time.Second)
			opening, sent := len(tn.brokers[0].Published()), 0
			advanceClock(time.Minute)
			for _, m := range tn.brokers[0].Published()[opening:] {
				sent += len(m.Topic) + len(m.Payload)
			}
			if sent/60 > most || visibility == world.Private && opening > 0 {
				t.Errorf("visibility %d: %d messages, then %d bytes a second", visibility, opening, sent/60)
			}
		})
	}
}

func TestOnlyAPublicLobbyTellsTheLANItsCode(t *testing.T) {
	withTestNet(t, func(tn *testNet) {
		ann := tn.newPeer("Ann", "Bob").onLAN("hall")
		ann.host(world.FriendsOnly)
		friend, stranger := tn.newPeer("Bob", "Ann").onLAN("hall").browse(), tn.newPeer("Eve").onLAN("hall").browse()
		sees := func(b *Browser, code signalling.InviteCode, joinable bool) {
			t.Helper()
			advanceClock(heartbeatInterval + time.Second)
			if games := b.Games(); len(games) != 1 || games[0].Code != code ||
				games[0].ByRequest != (code == requestCode) || games[0].IsJoinable() != joinable {
				t.Errorf("got %+v, want the code %v", games, code)
			}
		}
		sees(stranger, requestCode, true)
		ann.withLock(func() { ann.unattended = true })
		sees(stranger, requestCode, false)
		sees(friend, ann.lobby.Code, true)
		ann.withLock(func() { ann.visibility = world.Public })
		sees(stranger, ann.lobby.Code, true)
	})
}
