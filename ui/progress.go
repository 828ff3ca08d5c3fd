package ui

import (
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const unlockCue cue.Name = "evolved"

// passedOn is what a visit has had from the profile so far.
type passedOn struct {
	notice  string
	run     profile.RunID
	classes int // how many of that run's unlocks
}

func (v *visit) runID() profile.RunID {
	return profile.NewRunID(v.status.Session, v.view.Confirmed.Run.Stamp)
}

// followProgress announces what is new in each seated player's profile, and holds them to the classes in it.
func (a *app) followProgress() {
	v, now := a.visit, a.Canvas.Now
	for _, p := range a.locals() {
		if notice := i18n.Text(p.profile.Notice()); notice != p.passed.notice {
			if p.passed.notice = notice; notice != "" {
				v.news.Add(now, widget.Banner{Glyph: "glyph/coin", Color: canvas.Amber, Text: words.AsSentence(notice)})
			}
		}
		if w := v.view.Confirmed; w.InRun() {
			progress := p.profile.Progress()
			v.announceUnlocks(p, progress.PaymentFor(v.runID()), a.Sounds, now)
		} else {
			a.takeBackLentClass(p, w)
		}
	}
}

// takeBackLentClass does at the results what the lobby does, since a run may begin from there.
func (a *app) takeBackLentClass(p *local, w *world.World) {
	seat := &w.Seats[p.seat]
	if !seat.AtResults || !a.Canvas.Now.IsMultipleOf(askEvery) {
		return
	}
	locks := locksIn(w, p.profile)
	if _, lent := locks[seat.Class]; lent {
		p.do(world.Command{Kind: world.SetClass, Value: uint8(earnedClass(w.Rules, locks))})
	}
}

func (v *visit) announceUnlocks(p *local, paid profile.Payment, sounds cue.Player, now fixed.Ticks) {
	if paid.Run != p.passed.run {
		p.passed.run, p.passed.classes = paid.Run, 0
	}
	who := "You"
	if v.own().Count() > 1 {
		who = v.view.Confirmed.Seats[p.seat].Name.String()
	}
	for rules := v.view.Confirmed.Rules; p.passed.classes < len(paid.Classes); p.passed.classes++ {
		if class, err := rules.FindClass(paid.Classes[p.passed.classes]); err == nil {
			v.news.Add(now, widget.Banner{Glyph: "glyph/crown", Color: canvas.Gold, Text: who + " unlocked the " + rules.Classes[class].Name + "!"})
			sounds.Play(unlockCue)
		}
	}
}
