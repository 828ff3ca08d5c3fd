package lobbyoption

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/i18n"
)

type settings = world.Settings

// These options are named because screens show more when they have the focus.
var (
	Tier       = &Option{"tier", InLobby, hasTiers, listValue(func(s *settings) *data.TierID { return &s.Tier }, formatTier, unlockedTiers)}
	Visibility = &Option{"visibility", InLobby, isOnline, enumValue(func(s *settings) *world.Visibility { return &s.Visibility },
		visibilityNames...)}
)

// table is in the order in which screens list the options. The defaults are world.DefaultSettings.
var table = []*Option{
	// The choices are the start of the run, each boss, and the last minute's horde.
	{"start_at", InPractice, nil, scaledValue(func(s *settings) *fixed.Ticks { return &s.StartAt }, fixed.Ticks.String, fixed.Minute,
		0, 5, 10, 15, 19, 20)},
	{"invulnerable", InPractice, nil, boolValue(func(s *settings) *bool { return &s.Invulnerable })},
	{"practice_bots", InPractice, nil, boolValue(func(s *settings) *bool { return &s.Bots })},

	Tier,
	{"bots", InLobby, nil, boolValue(func(s *settings) *bool { return &s.Bots })},
	{"max_players", InLobby, canHaveOthers, listValue(func(s *settings) *uint8 { return &s.MaxPlayers }, formatCount, playerLimits)},
	Visibility,
	{"drop_in", InLobby, isOnline, listValue(func(s *settings) *world.DropIn { return &s.DropIn }, formatDropIn, dropInChoices)},
	{"double_time", InLobby | InPractice, isSurvival, boolValue(func(s *settings) *bool { return &s.DoubleTime })},
	{"boss_revives", InLobby, isSurvivalParty, boolValue(func(s *settings) *bool { return &s.BossRevives })},

	{"time_limit", InMatchRules, nil, scaledValue(func(s *settings) *fixed.Ticks { return &s.TimeLimit }, fixed.Ticks.String, fixed.Minute,
		1, 2, 3, 5, 8, 10, 15, 20, 30)},
	{"score_limit", InMatchRules, keepsScore, scaledValue(func(s *settings) *int32 { return &s.ScoreLimit }, zeroAsNone(i18n.Number[int32]), 1,
		0, 1, 3, 5, 10, 15, 20, 25, 30, 50, 75, 100, 250, 500)},
	{"warm_up", InMatchRules, keepsScore, secondsValue(func(s *settings) *fixed.Ticks { return &s.WarmUp }, 0, 3, 5, 10, 20, 30)},
	{"friendly_fire", InMatchRules, canHitTeammates, unordered(enumValue(func(s *settings) *data.FriendlyFire { return &s.FriendlyFire },
		"common.off", "common.on", "option.heal"))},
	{"friendly_heal", InMatchRules, friendlyFireHeals, scaledValue(func(s *settings) *fixed.Num { return &s.FriendlyHeal }, fixed.Num.String,
		fixed.One, 2, 5, 10, 15, 25, 50)},
	{"respawn", InMatchRules, keepsScore, unordered(listValue(func(s *settings) *data.RespawnTime { return &s.Respawn.When },
		formatRespawn, respawnChoices))},
	{"respawn_delay", InMatchRules, hasRespawnDelay, secondsValue(func(s *settings) *fixed.Ticks { return &s.Respawn.Delay },
		1, 2, 3, 5, 8, 10, 15, 30)},
	{"protection", InMatchRules, keepsScore, secondsValue(func(s *settings) *fixed.Ticks { return &s.Respawn.Protection }, 0, 1, 2, 3, 5)},
	{"damage", InMatchRules, nil, factorValue(func(s *settings) *fixed.Num { return &s.Modifiers.Damage })},
	{"speed", InMatchRules, nil, factorValue(func(s *settings) *fixed.Num { return &s.Modifiers.Speed })},
	{"hp", InMatchRules, nil, factorValue(func(s *settings) *fixed.Num { return &s.Modifiers.HP })},
	{"cooldowns", InMatchRules, nil, factorValue(func(s *settings) *fixed.Num { return &s.Modifiers.Cooldowns })},
	{"shields", InMatchRules, keepsScore, scaledValue(func(s *settings) *fixed.Num { return &s.Modifiers.Shields },
		zeroAsNone(fixed.Num.String), fixed.One, 0, 20, 40, 60, 100, 200)},
	{"infinite_ammo", InMatchRules, hasPickups, boolValue(func(s *settings) *bool { return &s.Modifiers.InfiniteAmmo })},
	{"one_hit_kills", InMatchRules, hasAimedWeapons, boolValue(func(s *settings) *bool { return &s.Modifiers.OneHitKills })},
	{"darkness", InMatchRules, keepsScore, boolValue(func(s *settings) *bool { return &s.Modifiers.Darkness })},
}

// The conditions under which options apply.

func isOnline(l *Lobby) bool        { return l.Online }
func canHaveOthers(l *Lobby) bool   { return l.Online || l.Settings.Bots }
func hasTiers(l *Lobby) bool        { return l.Mode().Tiers }
func isSurvival(l *Lobby) bool      { return l.Mode().Goal == data.Survive }
func keepsScore(l *Lobby) bool      { return l.Mode().KeepsScore() }
func hasPickups(l *Lobby) bool      { return l.Mode().Loadout.Pickups }
func hasAimedWeapons(l *Lobby) bool { return l.Mode().HasAimedWeapons() }
func canHitTeammates(l *Lobby) bool { return hasAimedWeapons(l) && l.Mode().Teams < data.MaxSeats }

func isSurvivalParty(l *Lobby) bool { return isSurvival(l) && (canHaveOthers(l) || l.Players > 1) }

func friendlyFireHeals(l *Lobby) bool {
	return canHitTeammates(l) && l.Settings.FriendlyFire == data.FriendlyFireHeals
}

func hasRespawnDelay(l *Lobby) bool {
	when := l.Settings.Respawn.When
	return keepsScore(l) && (when == data.RespawnDelayed || when == data.RespawnInWaves && !l.Mode().HasWaves())
}

// Ranges that depend on the lobby.

func unlockedTiers(l *Lobby) []data.TierID { return inclusiveRange(0, data.TierID(l.Tiers-1)) }
func dropInChoices(*Lobby) []world.DropIn {
	return inclusiveRange(world.DropInNever, world.DropInAnyTime)
}

func playerLimits(l *Lobby) []uint8 {
	return inclusiveRange(max(uint8(l.Players), l.Settings.AutoStartPlayers, l.Mode().MinPlayers, 2), l.Mode().MaxPlayers)
}

func respawnChoices(l *Lobby) []data.RespawnTime {
	if l.Mode().HasOpponents() && l.Mode().Respawn.When != data.RespawnOnRescue { // opponents don't rescue each other
		return inclusiveRange(data.RespawnOnRescue+1, data.RespawnInWaves)
	}
	return inclusiveRange(data.RespawnOnRescue, data.RespawnInWaves)
}

// Formatters for the values.

var (
	visibilityNames = []msg.ID{world.Public: "option.public", world.FriendsOnly: "option.friends_only", world.Private: "option.private"}
	respawnNames    = []msg.ID{"option.when_rescued", "option.at_once", "option.delayed", "option.in_waves"}
)

func formatTier(l *Lobby, tier data.TierID) string         { return i18n.Content(l.Rules.Tiers[tier].Name) }
func formatCount(_ *Lobby, count uint8) string             { return i18n.Number(count) }
func formatRespawn(_ *Lobby, when data.RespawnTime) string { return i18n.T(respawnNames[when]) }

func formatDropIn(l *Lobby, dropIn world.DropIn) string {
	switch dropIn {
	case world.DropInNever:
		return i18n.T("option.never")
	case world.DropInEarly:
		return i18n.T("option.until", l.Rules.Presence.EarlyWindow.String())
	case world.DropInMiddle:
		return i18n.T("option.until", l.Rules.Presence.MiddleWindow.String())
	default:
		return i18n.T("option.any_time")
	}
}
