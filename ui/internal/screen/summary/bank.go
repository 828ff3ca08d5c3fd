package summary

import (
	"fmt"
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

const (
	tierIcon          = "icon/tier"
	prizeCue cue.Name = "evolved"
)

// bank is where the run leaves the player who reads the report.
type bank struct {
	coins  int64
	prizes []prize // what this run won
	goal   *prize  // the nearest that is left, if any
	hailed int     // how many prizes have had their sound
}

// prize is something won, or to be won.
type prize struct {
	sprite, name, text string
	share              fixed.Num
}

// Bank tells the report of its player's progress, which may take in the run's end a moment late.
func (r *Report) Bank(rules *data.Rules, progress *profile.Progress, run profile.RunID) {
	r.bank.coins, r.bank.prizes, r.bank.goal = progress.Coins, prizes(rules, progress, run), nearestGoal(rules, progress)
	if r.age() >= countUpFor && r.bank.hailed < len(r.bank.prizes) {
		r.bank.hailed = len(r.bank.prizes)
		r.kit.Sounds.Cue(prizeCue)
	}
}

func prizes(rules *data.Rules, progress *profile.Progress, run profile.RunID) (won []prize) {
	paid := progress.Paid(run)
	for _, key := range paid.Classes {
		if id, err := rules.FindClass(key); err == nil {
			won = append(won, prize{sprite: "portrait/" + rules.Classes[id].Look, name: rules.Classes[id].Name, text: "Unlocked!"})
		}
	}
	if paid.OpenedTier && int(progress.Tier) < len(rules.Tiers) {
		won = append(won, prize{sprite: tierIcon, name: rules.Tiers[progress.Tier].Name, text: "New tier!"})
	}
	return won
}

// nearestGoal is a class while any is locked, then a tier, and last an upgrade.
func nearestGoal(rules *data.Rules, progress *profile.Progress) (nearest *prize) {
	offer := func(p prize) {
		if nearest == nil || p.share > nearest.share {
			nearest = &p
		}
	}
	for i := range rules.Classes {
		if class := &rules.Classes[i]; !progress.Owns(class) {
			goal := progress.Goal(rules, class)
			offer(prize{"face/" + class.Look, class.Name, goal.Task, goal.Share})
		}
	}
	if next := int(progress.Tier) + 1; nearest == nil && next < len(rules.Tiers) {
		offer(prize{sprite: tierIcon, name: rules.Tiers[next].Name, text: "Last until dawn on " + rules.Tiers[next-1].Name})
	}
	if nearest != nil {
		return nearest
	}
	for i := range rules.Upgrades {
		upgrade := &rules.Upgrades[i]
		if cost, sold := progress.Cost(upgrade); sold {
			share := fixed.One.Ratio(int32(min(progress.Coins, cost)), int32(max(cost, 1)))
			offer(prize{"icon/" + upgrade.Look, upgrade.Name, fmt.Sprintf("Its next level costs %s coins", words.Grouped(cost)), share})
		}
	}
	return nearest
}

// drawBank counts the total up with the payout, and then shows each prize in turn, or else the goal.
func (r *Report) drawBank(c *canvas.Canvas, box image.Rectangle, payout int32) {
	total := max(r.bank.coins-int64(float64(payout)*(1-r.counted())), 0)
	c.Text(canvas.CutTop(&box, 10), canvas.Body.In(canvas.Plain).Centred(), words.Grouped(total)+" in the bank")
	canvas.CutTop(&box, 3)
	switch since := r.age() - countUpFor; {
	case since < 0:
	case len(r.bank.prizes) > 0:
		drawPrize(c, box, &r.bank.prizes[int(since/dwell)%len(r.bank.prizes)], since%dwell)
	case r.bank.goal != nil:
		drawGoal(c, box, r.bank.goal)
	}
}

func drawPrize(c *canvas.Canvas, box image.Rectangle, p *prize, age fixed.Ticks) {
	fresh := max(1-float64(age)/float64(fixed.Second/2), 0)
	c.Plate(box, canvas.Mix(canvas.Dark, canvas.Gold, 0.18+0.5*fresh), canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(fixed.Second)))
	c.Corners(box.Inset(-int(5*fresh)), canvas.Bright)
	box = box.Inset(2)
	c.Text(canvas.CutBottom(&box, 10), canvas.Body.In(canvas.Bright).Centred(), p.name)
	c.Text(canvas.CutBottom(&box, 12), canvas.Heading.In(canvas.Gold).Centred(), p.text)
	picture := canvas.Picture{Name: p.sprite}
	if p.sprite == tierIcon {
		picture.Zoom = 2
	}
	c.Picture(box, picture)
}

func drawGoal(c *canvas.Canvas, box image.Rectangle, goal *prize) {
	c.Rule(canvas.CutTop(&box, 3))
	title := canvas.CutTop(&box, 20)
	c.Sprite(canvas.CutLeft(&title, 20), goal.sprite)
	c.Text(canvas.CutTop(&title, 10), canvas.Body.In(canvas.Muted), "Next goal")
	c.Text(title, canvas.Body.In(canvas.Gold), goal.name)
	if goal.sprite != tierIcon {
		c.Bar(canvas.CutBottom(&box, 7), goal.share.Float(), canvas.Amber)
	}
	canvas.CutTop(&box, 2)
	c.Paragraph(&box, canvas.Body.In(canvas.Plain).Centred(), goal.text+".")
}

// Reader is the seat whose progress Bank should be given. Where several players share the machine,
// it becomes whichever of them the report was last turned to.
func (r *Report) Reader(couch world.SeatSet) world.SeatID {
	if r.party != 0 && couch.Has(r.party.Nth(int32(r.chosen))) {
		r.seat = r.party.Nth(int32(r.chosen))
	}
	return r.seat
}
