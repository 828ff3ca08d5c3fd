package runsummary

import (
	"fmt"
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/words"
)

const (
	tierIcon           = "icon/tier"
	unlockCue cue.Name = "evolved"
)

// rewards is where the run leaves the player who reads the report.
type rewards struct {
	coins     int64
	unlocks   []unlock // what this run won
	goal      *unlock  // the nearest that is left, if any
	announced int      // how many prizes have had their sound
}

// unlock is something won, or to be won.
type unlock struct {
	sprite, name, text string
	progress           fixed.Num
}

// SetProgress tells the report of its player's progress, which may take in the run's end a moment late.
func (r *Report) SetProgress(rules *data.Rules, progress *profile.Progress, run profile.RunID) {
	r.rewards.coins, r.rewards.unlocks, r.rewards.goal = progress.Coins, runUnlocks(rules, progress, run), nearestGoal(rules, progress)
	if r.age() >= countUpDuration && r.rewards.announced < len(r.rewards.unlocks) {
		r.rewards.announced = len(r.rewards.unlocks)
		r.ctx.Sounds.Play(unlockCue)
	}
}

func runUnlocks(rules *data.Rules, progress *profile.Progress, run profile.RunID) (won []unlock) {
	paid := progress.PaymentFor(run)
	for _, key := range paid.Classes {
		if id, err := rules.FindClass(key); err == nil {
			won = append(won, unlock{sprite: "portrait/" + rules.Classes[id].Look, name: rules.Classes[id].Name, text: "Unlocked!"})
		}
	}
	if paid.OpenedTier && int(progress.Tier) < len(rules.Tiers) {
		won = append(won, unlock{sprite: tierIcon, name: rules.Tiers[progress.Tier].Name, text: "New tier!"})
	}
	return won
}

// nearestGoal is a class while any is locked, then a tier, and last an upgrade.
func nearestGoal(rules *data.Rules, progress *profile.Progress) (nearest *unlock) {
	consider := func(p unlock) {
		if nearest == nil || p.progress > nearest.progress {
			nearest = &p
		}
	}
	for i := range rules.Classes {
		if class := &rules.Classes[i]; !progress.OwnsClass(class) {
			goal := progress.UnlockGoal(rules, class)
			consider(unlock{"face/" + class.Look, class.Name, i18n.Text(goal.Task), goal.Fraction})
		}
	}
	if next := int(progress.Tier) + 1; nearest == nil && next < len(rules.Tiers) {
		consider(unlock{sprite: tierIcon, name: rules.Tiers[next].Name, text: "Last until dawn on " + rules.Tiers[next-1].Name})
	}
	if nearest != nil {
		return nearest
	}
	for i := range rules.Upgrades {
		upgrade := &rules.Upgrades[i]
		if cost, sold := progress.UpgradeCost(upgrade); sold {
			fraction := fixed.One.MulDiv(int32(min(progress.Coins, cost)), int32(max(cost, 1)))
			consider(unlock{"icon/" + upgrade.Look, upgrade.Name, fmt.Sprintf("Its next level costs %s coins", words.WithCommas(cost)), fraction})
		}
	}
	return nearest
}

// drawRewards counts the total up with the payout, and then shows each prize in turn, or else the goal.
func (r *Report) drawRewards(c *canvas.Canvas, box image.Rectangle, payout int32) {
	total := max(r.rewards.coins-int64(float64(payout)*(1-r.countUpProgress())), 0)
	c.DrawText(canvas.CutTop(&box, 10), canvas.Body.WithColor(canvas.Plain).Centered(), words.WithCommas(total)+" in the bank")
	canvas.CutTop(&box, 3)
	switch since := r.age() - countUpDuration; {
	case since < 0:
	case len(r.rewards.unlocks) > 0:
		drawUnlock(c, box, &r.rewards.unlocks[int(since/captionDuration)%len(r.rewards.unlocks)], since%captionDuration)
	case r.rewards.goal != nil:
		drawGoal(c, box, r.rewards.goal)
	}
}

func drawUnlock(c *canvas.Canvas, box image.Rectangle, p *unlock, age fixed.Ticks) {
	fresh := max(1-float64(age)/float64(fixed.Second/2), 0)
	c.DrawPlate(box, canvas.Mix(canvas.Dark, canvas.Gold, 0.18+0.5*fresh), canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	c.DrawCorners(box.Inset(-int(5*fresh)), canvas.Bright)
	box = box.Inset(2)
	c.DrawText(canvas.CutBottom(&box, 10), canvas.Body.WithColor(canvas.Bright).Centered(), p.name)
	c.DrawText(canvas.CutBottom(&box, 12), canvas.Heading.WithColor(canvas.Gold).Centered(), p.text)
	picture := canvas.SpriteOptions{Name: p.sprite}
	if p.sprite == tierIcon {
		picture.Zoom = 2
	}
	c.DrawSpriteWith(box, picture)
}

func drawGoal(c *canvas.Canvas, box image.Rectangle, goal *unlock) {
	c.DrawDivider(canvas.CutTop(&box, 3))
	title := canvas.CutTop(&box, 20)
	c.DrawSprite(canvas.CutLeft(&title, 20), goal.sprite)
	c.DrawText(canvas.CutTop(&title, 10), canvas.Body.WithColor(canvas.Muted), "Next goal")
	c.DrawText(title, canvas.Body.WithColor(canvas.Gold), goal.name)
	if goal.sprite != tierIcon {
		c.DrawBar(canvas.CutBottom(&box, 7), goal.progress.Float(), canvas.Amber)
	}
	canvas.CutTop(&box, 2)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain).Centered(), goal.text+".")
}

// ViewerSeat is the seat whose progress Bank should be given. Where several players share the machine,
// it becomes whichever of them the report was last turned to.
func (r *Report) ViewerSeat(localSeats world.SeatSet) world.SeatID {
	if r.party != 0 && localSeats.Has(r.party.Nth(int32(r.selected))) {
		r.seat = r.party.Nth(int32(r.selected))
	}
	return r.seat
}
