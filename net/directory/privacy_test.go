package directory

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"altair/game/world"
	"altair/net/invite"
)

func TestABrokerLearnsNoNameCodeOrKey(t *testing.T) {
	inTown(t, func(w *town) {
		ann, open := w.person("Annabel", "Boris"), w.person("Open", "Annabel")
		ann.host(world.FriendsOnly)
		open.host(world.Public)
		browser := w.person("Boris", "Annabel").browse()
		pass(20 * time.Second)
		w.want(browser, "Annabel", Friend)
		later := invite.NewCode()
		open.change(func() { open.visibility, open.lobby.Code = world.FriendsOnly, later })
		pass(20 * time.Second)

		secrets := []string{"Annabel", "Boris", ann.lobby.Code.String(), later.String()}
		for _, name := range []string{"Annabel", "Boris", "Open"} {
			key := keyOf(name)
			secrets = append(secrets, string(key[:8]), fmt.Sprintf("%x", key[:8]))
		}
		for _, m := range w.brokers[0].Carried() {
			for _, secret := range secrets {
				if bytes.Contains(m.Payload, []byte(secret)) || strings.Contains(m.Topic, secret) {
					t.Errorf("%s shows %q", m.Topic, secret)
				}
			}
		}
	})
}

func TestAHostSaysLittle(t *testing.T) {
	for visibility, most := range map[world.Visibility]int{world.Private: 0, world.FriendsOnly: 0, world.Public: 60} {
		inTown(t, func(w *town) {
			var friends []string
			for i := range MaxFriends {
				friends = append(friends, fmt.Sprint(i))
			}
			w.person("Ann", friends...).host(visibility)
			pass(time.Second)
			opening, sent := len(w.brokers[0].Carried()), 0
			pass(time.Minute)
			for _, m := range w.brokers[0].Carried()[opening:] {
				sent += len(m.Topic) + len(m.Payload)
			}
			if sent/60 > most || visibility == world.Private && opening > 0 {
				t.Errorf("visibility %d: %d messages, then %d bytes a second", visibility, opening, sent/60)
			}
		})
	}
}

func TestOnlyAPublicLobbyTellsTheLANItsCode(t *testing.T) {
	inTown(t, func(w *town) {
		ann := w.person("Ann", "Bob").at("hall")
		ann.host(world.FriendsOnly)
		friend, stranger := w.person("Bob", "Ann").at("hall").browse(), w.person("Eve").at("hall").browse()
		sees := func(b *Browser, code invite.Code, joinable bool) {
			t.Helper()
			pass(beatInterval + time.Second)
			if games := b.Games(); len(games) != 1 || games[0].Code != code || games[0].ByRequest != (code == requestCode) || games[0].Joinable() != joinable {
				t.Errorf("got %+v, want the code %v", games, code)
			}
		}
		sees(stranger, requestCode, true)
		ann.change(func() { ann.unattended = true })
		sees(stranger, requestCode, false)
		sees(friend, ann.lobby.Code, true)
		ann.change(func() { ann.visibility = world.Public })
		sees(stranger, ann.lobby.Code, true)
	})
}
