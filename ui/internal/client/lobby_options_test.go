package client

import (
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/save"
)

func TestLobbyOptionsAreRememberedOnlyForHostingFromTheMenus(t *testing.T) {
	options := newOptions(t)
	rules, defaults := options.Game.Rules, options.Game.Settings
	want := defaults
	want.Tier, want.MaxPlayers, want.Visibility, want.DropIn = 1, 7, world.Private, world.DropInNever
	want.DoubleTime, want.Bots, want.BossRevives = true, true, true
	c := Open(options)
	c.Player.UpdateProgress(func(p *profile.Progress) { p.Tier = 1 })
	c.Player.RememberLobby(rules, &want)
	c.Close()
	for _, options.UseSavedLobby = range []bool{true, false} {
		c = Open(options)
		if got := c.hostSettings(); options.UseSavedLobby && got != want || !options.UseSavedLobby && got != defaults {
			t.Errorf("with UseSavedLobby %v, the settings are %+v", options.UseSavedLobby, got)
		}
		if c.Close(); c.GameSettings().Bots {
			t.Error("Play has the lobby's bots")
		}
	}
}

func TestPublicIsNeverRemembered(t *testing.T) {
	options := newOptions(t)
	options.UseSavedLobby = true
	c := open(t, options)
	for _, before := range []world.Visibility{world.Private, world.FriendsOnly} {
		settings := c.GameSettings()
		for _, settings.Visibility = range []world.Visibility{before, world.Public} {
			c.Player.RememberLobby(c.Rules, &settings)
		}
		if got := c.hostSettings().Visibility; got != before {
			t.Errorf("after %d and then Public, the visibility is %d", before, got)
		}
	}
}

func TestEveryGameTypeAndWalledMapIsRememberedWithItsSavedRules(t *testing.T) {
	options := newOptions(t)
	options.UseSavedLobby = true
	c := open(t, options)
	for mode := range data.ModeID(len(c.Rules.Modes)) {
		want := world.DefaultSettings(c.Rules, mode)
		want.Title, want.Modifiers.Speed = world.Name{'F', 'a', 's', 't'}, 2*want.Modifiers.Speed
		must(t, c.Player.Profile.SaveGameTypes([]save.GameType{{Name: want.Title, Base: c.Rules.Modes[mode].Key, MatchRules: want.MatchRules}}))
		for id := range data.MapID(len(c.Rules.Maps)) {
			if !c.Rules.Maps[id].IsStage() && c.Rules.Maps[id].Supports(&c.Rules.Modes[mode]) {
				want.Map = id
			}
			if c.Player.RememberLobby(c.Rules, &want); c.hostSettings() != want {
				t.Errorf("got %+v, want %+v", c.hostSettings(), want)
			}
		}
	}
}

func TestRememberedOptionsThatAreLockedOrGoneTakeTheirDefaults(t *testing.T) {
	options := newOptions(t)
	options.UseSavedLobby = true
	c := open(t, options)
	for _, saved := range []save.LobbyOptions{
		{Mode: "gone", GameType: "Gone", Map: "gone", Tier: "gone", DropIn: "gone", MaxPlayers: -3},
		{Mode: "survival", Map: "pass", Tier: c.Rules.Tiers[2].Key},
	} {
		c.Player.Profile.SaveLobbyOptions(saved)
		c.Map = c.Rules.Stages()[1] // locked
		if c.selectRememberedTier(); c.hostSettings() != options.Game.Settings {
			t.Errorf("%+v gave %+v", saved, c.hostSettings())
		}
	}
}
