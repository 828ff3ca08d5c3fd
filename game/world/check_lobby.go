package world

import (
	"errors"
	"fmt"

	"altair/data"
)

// Check refuses a player whose name, class or upgrades the game could not have given them.
func (p *Player) Check(rules *data.Rules) error {
	if !p.Name.isDisplayable() {
		return errors.New("the name cannot be shown")
	}
	if int(p.Class) >= len(rules.Classes) {
		return errors.New("the class does not exist")
	}
	if p.Upgrades != p.ClampedToShop(rules) {
		return errors.New("an upgrade is higher than the shop sells")
	}
	return nil
}

// Check refuses settings that the rules cannot run.
func (s *Settings) Check(rules *data.Rules) error {
	if int(s.Mode) >= len(rules.Modes) || int(s.Map) >= len(rules.Maps) || int(s.Tier) >= len(rules.Tiers) ||
		s.Visibility > Private || s.DropIn > DropInAnyTime {
		return errors.New("a setting has no such choice")
	}
	if err := s.MatchRules.Check(); err != nil {
		return err
	}
	switch mode, gameMap := &rules.Modes[s.Mode], &rules.Maps[s.Map]; {
	case s.Title != (Name{}) && !s.Title.isDisplayable():
		return errors.New("the title cannot be shown")
	case s.MaxPlayers < mode.MinPlayers || s.MaxPlayers > mode.MaxPlayers:
		return fmt.Errorf("%s is for %d to %d players", mode.Name, mode.MinPlayers, mode.MaxPlayers)
	case !gameMap.Supports(mode):
		return fmt.Errorf("%s needs %s, which %s does not have", mode.Name, gameMap.MissingFeature(mode), gameMap.Name)
	case s.AutoStartPlayers > s.MaxPlayers:
		return fmt.Errorf("a lobby for %d cannot start with %d", s.MaxPlayers, s.AutoStartPlayers)
	case s.StartAt < 0 || s.StartAt > s.TimeLimit || s.StartAt == s.TimeLimit+mode.Overtime:
		return fmt.Errorf("%s must begin by %v", mode.Name, s.TimeLimit)
	}
	return nil
}
