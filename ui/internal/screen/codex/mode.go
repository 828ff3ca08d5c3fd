package codex

import (
	"fmt"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/words"
)

func modePage(rules *data.Rules, mode *data.Mode) page {
	var stats []stat
	for _, fact := range gametype.SummarizeRules(mode, &mode.MatchRules) {
		stats = append(stats, stat{fact.Label, fact.Value})
	}
	var aimedWeapons []note
	for _, ref := range mode.Loadout.AimedWeapons {
		aimedWeapons = append(aimedWeapons, itemNote(&rules.AimedWeapons[ref.ID].Entry, ""))
	}
	p := itemPage(&mode.Entry, "Game type for "+gametype.DescribePlayers(mode)+".", canvas.Info)
	p.stats = stats
	p.sections = nonEmptySections(section{"How it goes", 4, modeNotes(rules, mode)}, section{"Arms", 3, aimedWeapons})
	return p
}

func modeNotes(rules *data.Rules, mode *data.Mode) (n notes) {
	var maps []string
	for i := range rules.Maps {
		if rules.Maps[i].Supports(mode) {
			maps = append(maps, rules.Maps[i].Name)
		}
	}
	points := describeScoring(&mode.Scoring)
	n.addIf(mode.Goal == data.ClearWaves, "Waves", fmt.Sprintf("Beat all %d to win.", len(mode.Waves.List)))
	n.addIf(mode.HasCrystal(), "The crystal", "It has "+formatTenths(mode.Waves.CrystalHP)+" HP, and all is lost with it.")
	n.addIf(mode.HasSwarm(), "The swarm", "Small things pour in beside the usual enemies. They die at a touch, and only some leave a gem.")
	n.addIf(len(points) > 0, "Points", words.JoinList(points, "and")+".")
	n.addIf(mode.Loadout.Cards, "Cards", "Weapons fire by themselves, and each level brings a card.")
	n.addIf(mode.Loadout.EvenClasses, "Classes", "All are open, and all have the same stats.")
	n.addIf(!mode.PaysCoins, "Coins", "It pays none.")
	n.addIf(true, "Maps", words.JoinList(maps, "or")+".")
	return n
}

func describeScoring(s *data.Scoring) (texts []string) {
	for _, source := range []struct {
		name   string
		points int32
	}{
		{"a kill", s.Kill}, {"an assist", s.Assist}, {"a betrayal", s.Betrayal}, {"a self-kill", s.SelfKill},
		{"an enemy", s.Enemy}, {"an orb", s.Orb}, {"a wave", s.Wave},
	} {
		if source.points != 0 {
			texts = append(texts, fmt.Sprintf("%+d for %s", source.points, source.name))
		}
	}
	return texts
}
