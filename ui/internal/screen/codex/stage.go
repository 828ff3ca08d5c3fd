package codex

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
)

// stageTopics give each stage its last boss's face for a thumbnail.
func stageTopics(ctx *menu.Context, rules *data.Rules) (topics []topic) {
	for _, id := range rules.Stages() {
		stage, icon := &rules.Maps[id], "icon/stage"
		if stage.LastBoss.Key != "" {
			icon = "face/" + rules.Enemies[stage.LastBoss.ID].Look
		}
		topics = append(topics, newTopic(&stage.Entry, icon, func() page {
			p := stagePage(rules, stage)
			p.preview = preview{sprite: icon, drawScene: func(box image.Rectangle) { ctx.DrawStagePicture(box, rules, id) }}
			return p
		}))
	}
	return topics
}

func stagePage(rules *data.Rules, stage *data.Map) page {
	p := page{subtitle: i18n.T("codex.stage_open"), clr: canvas.Info}
	if unlock := &stage.Unlock; unlock.Stage.Key != "" {
		p.subtitle = i18n.T("codex.stage_unlock", unlock.AliveAt, msg.Content(rules.Maps[unlock.Stage.ID].Name))
	}
	var land, bosses []note
	if stage.TerrainHint != "" {
		land = append(land, note{title: i18n.T("stage.terrain"), text: i18n.Content(stage.TerrainHint)})
	}
	var names []string
	for _, row := range enemiesInOrder(rules) {
		if _, comes := firstArrival(rules, stage, row); comes && row.IsHorde() {
			names = append(names, i18n.Content(row.Name))
		}
	}
	if len(names) > 0 {
		land = append(land, note{title: i18n.T("codex.enemies"), text: i18n.T("codex.list", i18n.List(names...))})
	}
	for _, fight := range stage.BossSchedule() {
		first := &rules.Enemies[fight.Candidates[0]]
		var candidates []string
		for _, id := range fight.Candidates {
			candidates = append(candidates, i18n.Content(rules.Enemies[id].Name))
		}
		bosses = append(bosses, note{icon: "face/" + first.Look, title: i18n.Or(candidates...), sideText: fight.At.String(), linkTo: &first.Entry})
	}
	p.sections = []section{{"codex.how_it_plays", 5, land}, {"codex.bosses", 4, bosses}}
	return p
}

// firstArrival is when an enemy first comes on a stage: in a wave, a formation, a boss fight or a swarm, or as a prop.
func firstArrival(rules *data.Rules, stage *data.Map, row *data.Enemy) (at fixed.Ticks, comes bool) {
	id, _ := rules.FindEnemy(row.Key) // cannot fail: the row is from these rules
	var times []fixed.Ticks
	for _, fight := range stage.BossSchedule() {
		if slices.Contains(fight.Candidates, id) {
			times = append(times, fight.At)
		}
	}
	for i := range max(len(stage.Waves), 1) {
		wave := stage.WaveAt(0)
		if i > 0 {
			wave = &stage.Waves[i]
		}
		times = append(times, arrivalsInWave(wave, id, row, i >= len(stage.Waves)-1)...)
	}
	if slices.Contains(stage.Props(), id) || swarmMode(rules, stage, row) != nil {
		times = append(times, row.FirstSpawnTime)
	}
	if len(times) == 0 {
		return 0, false
	}
	return slices.Min(times), true
}

func arrivalsInWave(wave *data.StageWave, id data.EnemyID, row *data.Enemy, isLast bool) (times []fixed.Ticks) {
	for _, kind := range wave.Kinds() {
		if kind.ID == id && kind.IsBorrowed {
			times = append(times, wave.From)
		} else if kind.ID == id && (isLast || row.FirstSpawnTime < wave.Until) {
			times = append(times, max(wave.From, row.FirstSpawnTime))
		}
	}
	for _, formation := range wave.Formations {
		if formation.Enemy.ID == id {
			times = append(times, wave.From+formation.After)
		}
	}
	return times
}

// swarmMode is a game type in whose swarm an enemy comes on a stage, or nil.
func swarmMode(rules *data.Rules, stage *data.Map, row *data.Enemy) *data.Mode {
	for i := range rules.Modes {
		mode, swarm := &rules.Modes[i], stage.Swarm
		if len(swarm) == 0 {
			swarm = mode.Swarm.Enemies
		}
		if mode.HasSwarm() && slices.ContainsFunc(swarm, func(ref data.Ref[data.EnemyID]) bool { return ref.Key == row.Key }) {
			return mode
		}
	}
	return nil
}

// homeStages are the stages on which an enemy comes, with those whose roster has it first.
func homeStages(rules *data.Rules, row *data.Enemy) []*data.Map {
	var own, others []*data.Map
	for _, id := range rules.Stages() {
		stage := &rules.Maps[id]
		if _, comes := firstArrival(rules, stage, row); comes && stage.HasInRoster(row) {
			own = append(own, stage)
		} else if comes {
			others = append(others, stage)
		}
	}
	return append(own, others...)
}

// describeArrival says when an enemy comes on its own stage. The second sentence, which may be empty, names the other stages.
func describeArrival(rules *data.Rules, row *data.Enemy) (arrival, elsewhere string) {
	stages := homeStages(rules, row)
	switch summoner := findSummoner(rules, row); {
	case row.Role == data.Objective:
		return i18n.T("codex.comes_in_event"), ""
	case len(stages) == 0 && summoner != nil:
		return i18n.T("codex.comes_with", msg.Content(summoner.Name)), ""
	case len(stages) == 0 && len(row.Stages) > 0: // its terrain or a surge brings it
		return i18n.T("codex.found_on_stage", msg.Content(rules.Maps[row.Stages[0].ID].Name)), ""
	case len(stages) == 0:
		return i18n.T("codex.in_no_wave"), ""
	}
	if len(stages) > 1 {
		elsewhere = i18n.T("codex.also_on", stageNames(stages[1:]))
	}
	at, _ := firstArrival(rules, stages[0], row)
	switch home, swarm := msg.Content(stages[0].Name), swarmMode(rules, stages[0], row); {
	case row.IsBoss():
		return i18n.T("codex.boss_arrives", home, at), elsewhere
	case row.Role == data.Prop:
		return i18n.T("codex.prop", home), elsewhere
	case swarm != nil && row.Weight == 0:
		return i18n.T("codex.swarms_in", msg.Content(swarm.Name), home, at), elsewhere
	case at == 0:
		return i18n.T("codex.comes_from_start", home), elsewhere
	default:
		return i18n.T("codex.first_comes", home, at), elsewhere
	}
}

func stageNames(stages []*data.Map) string {
	var names []string
	for _, stage := range stages {
		names = append(names, i18n.Content(stage.Name))
	}
	return i18n.And(names...)
}
