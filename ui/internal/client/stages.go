package client

import (
	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/sessionrunner"
)

// StageLocks has the unlock goal of each stage that a player may not pick.
type StageLocks = map[data.MapID]profile.UnlockGoal

// LockedStages lists the stages that the player has yet to open.
func (p *Player) LockedStages(rules *data.Rules) StageLocks {
	progress, locks := p.Progress(), StageLocks{}
	for _, id := range rules.Stages() {
		if stage := &rules.Maps[id]; !hasStage(&progress, stage) {
			locks[id] = stageGoal(&progress, rules, stage)
		}
	}
	return locks
}

// hasStage allows for a mod, whose runs earn nothing. A lock that it adds is opened by the player's best time on a built-in stage,
// and one that depends on another of its own stages is ignored.
func hasStage(progress *profile.Progress, stage *data.Map) bool {
	if progress.HasStage(stage) {
		return true
	}
	if builtIn := builtInStage(stage.Key); builtIn != nil && builtIn.Unlock.Stage.Key != "" {
		return false
	}
	required := stage.Unlock.Stage.Key
	return builtInStage(required) == nil || progress.BestTimeOn(required) >= stage.Unlock.AliveAt
}

// stageGoal prefers the built-in rules, because edited rules earn nothing.
func stageGoal(progress *profile.Progress, rules *data.Rules, stage *data.Map) profile.UnlockGoal {
	if builtIn := builtInStage(stage.Key); builtIn != nil && builtIn.Unlock.Stage.Key != "" {
		return progress.StageGoal(data.BuiltIn(), builtIn)
	}
	return progress.StageGoal(rules, stage)
}

// builtInStage is nil for a mod's stage.
func builtInStage(key string) *data.Map {
	if id, err := data.BuiltIn().FindMap(key); err == nil {
		return &data.BuiltIn().Maps[id]
	}
	return nil
}

// checkStage refuses a locked stage outside practice, and says how to open it.
func (c *Client) checkStage(settings *world.Settings) error {
	goal, isLocked := c.Player.LockedStages(c.Rules)[settings.Map]
	if !isLocked || settings.IsPractice() {
		return nil
	}
	return &sessionrunner.Failure{
		Message: msg.New("client.stage_locked", msg.Content(c.Rules.Maps[settings.Map].Name)),
		Advice:  msg.New("client.to_open", goal.Task, goal.Status),
	}
}

// ChooseStage makes a stage the title's, in this launch and the next. The rules may be a host's. It ignores a stage that this
// machine's rules lack, or that the player has not opened.
func (p *Player) ChooseStage(rules *data.Rules, id data.MapID) {
	if key := rules.Maps[id].Key; p.client.selectStage(key) {
		p.Profile.SaveStage(key)
	}
}

// selectStage reports whether the next game can start on the stage with that key.
func (c *Client) selectStage(key string) bool {
	id, err := c.Rules.FindMap(key)
	settings := c.GameSettings()
	if err != nil || !c.Rules.Maps[id].IsStage() || !c.Rules.Maps[id].Supports(&c.Rules.Modes[settings.Mode]) {
		return false
	}
	if settings.Map = id; c.checkStage(&settings) != nil {
		return false
	}
	c.Map = id
	return true
}

// unlockedMap is the selected map, or the game type's own if that is locked.
func (c *Client) unlockedMap() data.MapID {
	if settings := c.GameSettings(); c.checkStage(&settings) != nil {
		return c.Rules.Modes[settings.Mode].Map.ID
	}
	return c.Map
}
