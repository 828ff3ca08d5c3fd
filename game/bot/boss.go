package bot

// bossGoal is the ring that a boss fight asks a hero to stand in: a weak point, or the reach of the phylactery whose turn it is.
// Players get an arrow to each, so they count even off screen.
func (p *planner) bossGoal() (_ goal, found bool) {
	const ringWeight = 45
	w := p.w
	if !p.picksTargets || p.hero.HP <= p.hero.Stats.MaxHP/3 {
		return goal{}, false
	}
	for i := range w.Run.BossFights {
		fight := &w.Run.BossFights[i]
		if !fight.IsActive() {
			continue
		}
		if fight.WeakPoint.IsOpen {
			radius := w.Rules.Enemies[fight.Kind].WeakPoint.Radius * 2 / 3
			return goal{pos: fight.WeakPoint.Pos, radius: radius, weight: ringWeight, enemy: w.Enemy(fight.Boss)}, true
		}
		if e := w.Enemy(fight.OpenPhylactery); e != nil && w.KindOf(e).ExposedWithin > 0 {
			return goal{pos: e.Pos, radius: w.KindOf(e).ExposedWithin * 2 / 3, weight: ringWeight, enemy: e}, true
		}
	}
	return goal{}, false
}
