package directory

import (
	"bytes"
	"strings"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/net/directory/internal/notice"
)

func TestALobbyOutOfBoundsIsRefused(t *testing.T) {
	for name, modify := range map[string]func(*Lobby){
		"an escape":    func(l *Lobby) { l.Host = "\x1b[2J" },
		"two lines":    func(l *Lobby) { l.Mode = "a\nb" },
		"an override":  func(l *Lobby) { l.Tier = "a\u202eb" },
		"bad UTF-8":    func(l *Lobby) { l.Host = "\xff" },
		"a long name":  func(l *Lobby) { l.Host = strings.Repeat("W", 17) },
		"a crowd":      func(l *Lobby) { l.Players = 200 },
		"no seats":     func(l *Lobby) { l.Seats = 0 },
		"a past clock": func(l *Lobby) { l.Clock = -1 },
		"no code":      func(l *Lobby) { l.Code = Lobby{}.Code },
	} {
		lobby := sampleLobby("Ann")
		modify(&lobby)
		if _, ok := decodeLobby(lobby.encode()); ok {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestRuleKeysAreOptionalAndReplaceTheHostsNames(t *testing.T) {
	mode, tier := data.BuiltIn().Modes[0], data.BuiltIn().Tiers[0]
	lobby := sampleLobby("Ann")
	lobby.Mode, lobby.Tier = "Theirs", "Other"
	const emptyAppendedBytes = 4
	older := lobby.encode()[:len(lobby.encode())-emptyAppendedBytes]
	if got, ok := decodeLobby(older); !ok || got != lobby {
		t.Errorf("an older host's lobby became %+v", got)
	}

	lobby.modeKey, lobby.tierKey = mode.Key, tier.Key
	if !bytes.HasPrefix(lobby.encode(), older) {
		t.Error("the keys moved the fields that older versions read")
	}
	if got, ok := decodeLobby(append(lobby.encode(), "a later version's fields"...)); !ok || got.Mode != mode.Name || got.Tier != tier.Name {
		t.Errorf("known keys gave %+v", got)
	}

	lobby.modeKey, lobby.tierKey = "unknown", "unknown"
	if got, ok := decodeLobby(lobby.encode()); !ok || got.Mode != lobby.Mode || got.Tier != lobby.Tier {
		t.Errorf("unknown keys gave %+v", got)
	}
}

func TestAListingNamesASavedGameType(t *testing.T) {
	rules := data.BuiltIn()
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Settings.Title, _ = world.NewName("Glass cannons")
	lobby := DescribeLobby(w, sampleLobby("Ann").Code)
	if got, ok := decodeLobby(lobby.encode()); !ok || got.Title != "Glass cannons" || got.Mode != rules.Modes[0].Name {
		t.Errorf("got %+v", got)
	}
	lobby.Title = "two\nlines"
	if got, ok := decodeLobby(lobby.encode()); !ok || got.Title != "" {
		t.Errorf("an invalid name gave %+v", got)
	}
}

func FuzzNotice(f *testing.F) {
	f.Add(fakeListings(1, notice.Query{1})[0])
	f.Add([]byte{})
	f.Fuzz(func(t *testing.T, message []byte) {
		n, ok := notice.Parse(message)
		if !ok {
			return
		}
		lobby, ok := decodeLobby(n.Body)
		if again, _ := decodeLobby(lobby.encode()); ok && again != lobby {
			t.Errorf("%+v came back as %+v", lobby, again)
		}
		if _, err := world.NewName(lobby.Host); ok && err != nil && lobby.Host != "" {
			t.Errorf("accepted the name %q", lobby.Host)
		}
		if notice.VerifySignature(message, "another topic") {
			t.Error("a signature holds on another topic")
		}
	})
}
