package codex

import (
	"fmt"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/words"
)

func modePage(rules *data.Rules, mode *data.Mode) page {
	var figures []figure
	for _, fact := range gametype.Facts(mode, &mode.Terms) {
		figures = append(figures, figure{fact.Label, fact.Value})
	}
	var arms []note
	for _, ref := range mode.Loadout.Arms {
		arms = append(arms, itemNote(&rules.Arms[ref.ID].Entry, ""))
	}
	p := itemPage(&mode.Entry, "Game type for "+gametype.Players(mode)+".", canvas.Info)
	p.figures = figures
	p.sections = filled(section{"How it goes", 4, customs(rules, mode)}, section{"Arms", 3, arms})
	return p
}

func customs(rules *data.Rules, mode *data.Mode) (n notes) {
	var maps []string
	for i := range rules.Maps {
		if rules.Maps[i].Suits(mode) {
			maps = append(maps, rules.Maps[i].Name)
		}
	}
	points := pointsOf(&mode.Scoring)
	n.addIf(mode.HasWaves(), "Waves", fmt.Sprintf("Beat all %d to win.", len(mode.Waves.List)))
	n.addIf(mode.Spawning == data.Siege, "The crystal", "It has "+tenths(mode.Waves.CrystalHP)+" HP, and all is lost with it.")
	n.addIf(mode.Swarms(), "The swarm", "Small things pour in beside the usual enemies. They die at a touch, and only some leave a gem.")
	n.addIf(len(points) > 0, "Points", words.List(points, "and")+".")
	n.addIf(mode.Loadout.Cards, "Cards", "Weapons fire by themselves, and each level brings a card.")
	n.addIf(mode.Loadout.EvenClasses, "Classes", "All are open, and all have the same stats.")
	n.addIf(!mode.PaysCoins, "Coins", "It pays none.")
	n.addIf(true, "Maps", words.List(maps, "or")+".")
	return n
}

func pointsOf(s *data.Scoring) (told []string) {
	for _, deed := range []struct {
		name   string
		points int32
	}{
		{"a kill", s.Kill}, {"an assist", s.Assist}, {"a betrayal", s.Betrayal}, {"a self-kill", s.SelfKill},
		{"an enemy", s.Enemy}, {"an orb", s.Orb}, {"a wave", s.Wave},
	} {
		if deed.points != 0 {
			told = append(told, fmt.Sprintf("%+d for %s", deed.points, deed.name))
		}
	}
	return told
}
