package profile

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
)

// HasStage reports whether the player may pick a stage outside practice.
func (p *Progress) HasStage(stage *data.Map) bool {
	return stage.Unlock.Stage.Key == "" || slices.Contains(p.Stages, stage.Key)
}

// BestTimeOn is the longest that the player has been alive on the stage with that key. It is 0 if they have not played it.
func (p *Progress) BestTimeOn(stage string) fixed.Ticks {
	return fixed.Ticks(p.StageSeconds[stage]) * fixed.Second
}

// StageGoal describes what opens a locked stage.
func (p *Progress) StageGoal(rules *data.Rules, stage *data.Map) UnlockGoal {
	unlock, best := &stage.Unlock, p.BestTimeOn(stage.Unlock.Stage.Key)
	status := msg.New("goal.best_time_there", best)
	if best == 0 {
		status = msg.New("goal.not_played")
	}
	task := msg.New("goal.alive_on_stage", unlock.AliveAt, msg.Content(rules.Maps[unlock.Stage.ID].Name))
	return UnlockGoal{task, status, fraction(best, unlock.AliveAt)}
}

// bossGoal names a stage on which the boss is sure to come. Meeting it on any other counts too.
func (p *Progress) bossGoal(rules *data.Rules, id data.EnemyID) UnlockGoal {
	goal := UnlockGoal{Task: msg.New("goal.boss", msg.Content(rules.Enemies[id].Name))}
	for _, stageID := range rules.Stages() {
		stage := &rules.Maps[stageID]
		for _, fight := range stage.BossSchedule() {
			if len(fight.Candidates) == 1 && fight.Candidates[0] == id {
				goal.Status = msg.New("goal.boss_time", fight.At, msg.Content(stage.Name))
				goal.Fraction = fraction(p.BestTimeOn(stage.Key), fight.At+fixed.Minute)
				return goal
			}
		}
	}
	return goal
}

func (p *Progress) bankStages(payment *Payment, w *world.World, h *world.Hero) {
	for i := range w.Rules.Maps {
		if key := w.Rules.Maps[i].Key; h.RunStats.EarnedStages.Has(data.MapID(i)) && addUnique(&p.Stages, key) {
			payment.Stages = append(slices.Clip(payment.Stages), key)
		}
	}
}

// RecordTimeOn keeps the longer of a time alive and the player's best on that stage.
func (p *Progress) RecordTimeOn(stage string, seconds int32) {
	if seconds <= p.StageSeconds[stage] {
		return
	}
	if p.StageSeconds == nil {
		p.StageSeconds = map[string]int32{}
	}
	p.StageSeconds[stage] = seconds
}
