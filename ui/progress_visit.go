package ui

import (
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const unlockCue cue.Name = "evolved"

// passedOn is what a visit has had from the profile so far.
type passedOn struct {
	outfit   world.Outfit
	resendAt fixed.Ticks
	notice   string
	run      profile.RunID
	classes  int // how many of that run's unlocks
}

func (v *visit) runID() profile.RunID {
	return profile.IDOf(v.status.Session, v.view.Confirmed.Run.Stamp)
}

// followProgress keeps a seated player's session up to date with their profile.
func (a *app) followProgress() {
	v, progress, now := a.visit, a.Player.Progress(), a.Canvas.Now
	if notice := a.Player.Notice(); notice != v.passed.notice {
		if v.passed.notice = notice; notice != "" {
			v.news.Add(now, widget.Banner{Glyph: "glyph/coin", Ink: canvas.Amber, Text: words.Sentence(notice)})
		}
	}
	if v.view.Confirmed.InRun() {
		v.announceUnlocks(progress.Paid(v.runID()), a.Sounds, now)
	} else {
		v.wear(progress.Outfit(v.view.Confirmed.Rules), now)
	}
}

// wear sends a new outfit at once, and again each second until the seat has it.
func (v *visit) wear(outfit world.Outfit, now fixed.Ticks) {
	if outfit != v.passed.outfit || now >= v.passed.resendAt {
		if v.passed.outfit = outfit; outfit != v.view.Confirmed.Seats[v.seat].Outfit {
			v.do(world.Command{Kind: world.SetOutfit, Player: world.Player{Outfit: outfit}})
			v.passed.resendAt = now + fixed.Second
		}
	}
}

func (v *visit) announceUnlocks(paid profile.Payment, sounds cue.Player, now fixed.Ticks) {
	if paid.Run != v.passed.run {
		v.passed.run, v.passed.classes = paid.Run, 0
	}
	for rules := v.view.Confirmed.Rules; v.passed.classes < len(paid.Classes); v.passed.classes++ {
		if class, err := rules.FindClass(paid.Classes[v.passed.classes]); err == nil {
			v.news.Add(now, widget.Banner{Glyph: "glyph/crown", Ink: canvas.Gold, Text: "You unlocked the " + rules.Classes[class].Name + "!"})
			sounds.Cue(unlockCue)
		}
	}
}
