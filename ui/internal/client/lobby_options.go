package client

import (
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/save"
)

// dropInKeys are stored, so they must not change.
var dropInKeys = []string{world.DropInNever: "never", world.DropInEarly: "early", world.DropInMiddle: "middle", world.DropInAnyTime: "any"}

// RememberLobby keeps a leader's settings for the next lobby that they open from the menus. The rules may be a host's. Public is
// never kept: the visibility that was remembered before stays.
func (p *Player) RememberLobby(rules *data.Rules, settings *world.Settings) {
	options := save.LobbyOptions{
		Mode: rules.Modes[settings.Mode].Key, GameType: settings.Title.String(), Tier: rules.Tiers[settings.Tier].Key,
		MaxPlayers: int(settings.MaxPlayers), Private: settings.Visibility == world.Private, DropIn: dropInKeys[settings.DropIn],
		DoubleTime: settings.DoubleTime, Bots: settings.Bots, BossRevives: settings.BossRevives,
	}
	if settings.Visibility == world.Public {
		options.Private = p.Profile.LobbyOptions().Private
	}
	if gameMap := &rules.Maps[settings.Map]; !gameMap.IsStage() {
		options.Map = gameMap.Key
	}
	p.Profile.SaveLobbyOptions(options)
	p.client.selectRememberedTier()
}

// selectRememberedTier puts the tier on the title screen, where the player sees it and may change it before they host.
func (c *Client) selectRememberedTier() {
	tier, err := c.Rules.FindTier(c.Player.Profile.LobbyOptions().Tier)
	if err == nil && c.options.UseSavedLobby && int(tier) < c.Player.UnlockedTiers(c.Rules) {
		c.Tier = tier
	}
}

// hostSettings is GameSettings with the remembered options. One that is no longer possible takes its default.
func (c *Client) hostSettings() world.Settings {
	title, saved := c.GameSettings(), c.Player.Profile.LobbyOptions()
	if !c.options.UseSavedLobby {
		return title
	}
	id, err := c.Rules.FindMode(saved.Mode)
	if err != nil {
		id = title.Mode
	}
	mode, s := &c.Rules.Modes[id], world.DefaultSettings(c.Rules, id)
	s.Map, s.Bots = c.rememberedMap(mode, saved.Map), saved.Bots
	if mode.Tiers {
		s.Tier = title.Tier
	}
	if saved.MaxPlayers > 0 {
		s.MaxPlayers = uint8(min(max(saved.MaxPlayers, int(mode.MinPlayers)), int(mode.MaxPlayers)))
	}
	if saved.Private {
		s.Visibility = world.Private
	}
	if i := slices.Index(dropInKeys, saved.DropIn); i >= 0 {
		s.DropIn = world.DropIn(i)
	}
	if mode.Goal == data.Survive {
		s.DoubleTime, s.BossRevives = saved.DoubleTime, saved.BossRevives
	}
	return c.withSavedGameType(s, saved.GameType)
}

// rememberedMap is the walled map with that key, or else the title's stage, or else the game type's own.
func (c *Client) rememberedMap(mode *data.Mode, key string) data.MapID {
	if id, err := c.Rules.FindMap(key); err == nil && !c.Rules.Maps[id].IsStage() && c.Rules.Maps[id].Supports(mode) {
		return id
	}
	if stage := c.unlockedMap(); c.Rules.Maps[stage].Supports(mode) && c.Rules.Maps[mode.Map.ID].IsStage() {
		return stage
	}
	return mode.Map.ID
}

// withSavedGameType adds the match rules of a saved game type, if the player still has it.
func (c *Client) withSavedGameType(s world.Settings, name string) world.Settings {
	if name == "" {
		return s
	}
	types, _ := c.Player.Profile.GameTypes() // the screen of game types says why they cannot be read
	for _, saved := range types {
		custom := s
		custom.Title, custom.MatchRules = saved.Name, saved.MatchRules
		if saved.Name.String() == name && saved.Base == c.Rules.Modes[s.Mode].Key && custom.Check(c.Rules) == nil {
			return custom
		}
	}
	return s
}
