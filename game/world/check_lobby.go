package world

import (
	"altair/data"
	"altair/data/msg"
)

// Check refuses a player whose name, class or upgrades the game could not have given them.
func (p *Player) Check(rules *data.Rules) error {
	if !p.Name.isDisplayable() {
		return msg.ID("rules.name_not_displayable")
	}
	if int(p.Class) >= len(rules.Classes) {
		return msg.ID("rules.unknown_class")
	}
	if p.Upgrades != p.ClampedToShop(rules) {
		return msg.ID("rules.upgrade_too_high")
	}
	return nil
}

// Check refuses settings that the rules cannot run.
func (s *Settings) Check(rules *data.Rules) error {
	if int(s.Mode) >= len(rules.Modes) || int(s.Map) >= len(rules.Maps) || int(s.Tier) >= len(rules.Tiers) ||
		s.Visibility > Private || s.DropIn > DropInAnyTime {
		return msg.ID("rules.unknown_choice")
	}
	if err := s.MatchRules.Check(); err != nil {
		return err
	}
	switch mode, gameMap := &rules.Modes[s.Mode], &rules.Maps[s.Map]; {
	case s.Title != (Name{}) && !s.Title.isDisplayable():
		return msg.ID("rules.name_not_displayable")
	case s.MaxPlayers < mode.MinPlayers || s.MaxPlayers > mode.MaxPlayers:
		return msg.New("rules.player_count", msg.Content(mode.Name), mode.MinPlayers, mode.MaxPlayers)
	case !gameMap.Supports(mode):
		return msg.New(gameMap.MissingFeature(mode).Message, msg.Content(mode.Name), msg.Content(gameMap.Name))
	case s.AutoStartPlayers > s.MaxPlayers:
		return msg.New("rules.auto_start_too_high", s.MaxPlayers, s.AutoStartPlayers)
	case s.StartAt < 0 || s.StartAt > s.TimeLimit || s.StartAt == s.TimeLimit+mode.Overtime:
		return msg.New("rules.start_too_late", msg.Content(mode.Name), s.TimeLimit.String())
	}
	return nil
}
