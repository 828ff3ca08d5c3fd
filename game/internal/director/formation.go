package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// formation places a crowd around one hero's view.
type formation struct {
	w       *world.World
	kind    data.EnemyID
	size    int32
	target  world.SeatID
	view    world.CouchView
	heading fixed.Angle // from where it starts, toward the view
}

var formationShapes = [len(data.FormationShapeNames)]func(formation){
	data.Ring: formation.ring, data.Wall: formation.wall, data.Stampede: formation.stampede, data.Pincer: formation.pincer,
	data.SpiralArm: formation.spiral,
}

// spawnFormation leaves out an enemy that a mod has taken out of the horde, or has put off until later.
func spawnFormation(w *world.World, row *data.Formation, rng *fixed.RNG) {
	kind := &w.Rules.Enemies[row.Enemy.ID]
	isEarly := kind.FirstSpawnTime > w.Run.Clock && w.Stage().HasInRoster(kind)
	if !kind.IsHorde() || kind.Weight == 0 && kind.Cost > 0 || isEarly {
		return
	}
	target, heading := chooseTarget(w, rng), fixed.QuarterTurn*fixed.Angle(rng.IntN(4))
	if w.Terrain().IsValley() {
		heading *= 2
	}
	size := fixed.FromInt(row.Size).Mul(w.Rules.Scaling.Budget.At(w.Run.Party.Size)).Floor()
	f := formation{w, row.Enemy.ID, enemy.MakeRoomUnderCap(w, size), target.Seat, w.ViewOf(target), heading}
	if f.size > 0 {
		formationShapes[row.Shape](f)
		event := w.Emit(world.EventKey{Kind: world.FormationSpawned, Seat: target.Seat, Enemy: f.kind}, f.view.Center)
		event.Heading, event.Amount = heading, fixed.FromInt(int32(row.Shape))
	}
}

// spawnRings spawns an equal ring round each target.
func spawnRings(w *world.World, kind data.EnemyID, size int32, targets world.SeatSet) {
	if w.Rules.Enemies[kind].IsBoss() {
		return
	}
	size = enemy.MakeRoomUnderCap(w, size*targets.Count()) / targets.Count()
	for id := range targets.All() {
		formation{w: w, kind: kind, size: size, target: id, view: w.ViewOf(&w.Heroes[id])}.ring()
	}
	w.Emit(world.EventKey{Kind: world.ScheduledWaveSpawned}, fixed.Vec{})
}

// spawn leaves a gap where a teammate could see the enemy appear.
func (f formation) spawn(offset fixed.Vec) *world.Enemy {
	pos := f.w.PlaceNear(f.view.Center, offset)
	if f.w.IsInAnyView(f.w.SeatsOnMap(), pos, enemy.ViewMargin) {
		return nil
	}
	return enemy.Spawn(f.w, f.kind, pos, f.target)
}

func (f formation) halfView() fixed.Vec {
	return fixed.Vec{X: f.w.Rules.Camera.Width / 2, Y: f.w.Rules.Camera.Height / 2}.Mul(f.view.Zoom)
}

// ringRadius clears the view's corners.
func (f formation) ringRadius() fixed.Num { return f.halfView().Len() + 2*enemy.ViewMargin }

func (f formation) ring() {
	for i := range f.size {
		f.spawn(fixed.TurnFraction(i, f.size).Vec(f.ringRadius()))
	}
}

// pincer is two arcs, on opposite sides.
func (f formation) pincer() {
	const arcsPerTurn = 6
	for i := range f.size {
		side := f.heading + fixed.HalfTurn*fixed.Angle(i%2) - fixed.TurnFraction(1, 2*arcsPerTurn)
		f.spawn((side + fixed.TurnFraction(i, f.size*arcsPerTurn)).Vec(f.ringRadius()))
	}
}

// spiral is an arm that winds outward, so that it arrives from each side in turn.
func (f formation) spiral() {
	const turns = 2
	for i := range f.size {
		radius := f.ringRadius() + f.w.Rules.Director.Formations.SpiralDepth.MulDiv(i, f.size)
		f.spawn((f.heading + fixed.TurnFraction(turns*i, f.size)).Vec(radius))
	}
}

// wall is a line as long as the view, which marches across it.
func (f formation) wall() {
	_, across := f.viewExtent()
	f.march(2*across, f.w.Rules.Enemies[f.kind].Speed)
}

// stampede is a narrow column that charges through the middle of the view.
func (f formation) stampede() {
	rules := &f.w.Rules.Director.Formations
	f.march(rules.StampedeWidth, rules.StampedeSpeed)
}

// viewExtent is half the view's size, along the heading and across it.
func (f formation) viewExtent() (along, across fixed.Num) {
	half := f.halfView()
	if f.heading%fixed.HalfTurn == 0 {
		return half.X, half.Y
	}
	return half.Y, half.X
}

// march lines the enemies up in ranks, and sends them straight across the view. They turn on the heroes once they are past.
func (f formation) march(width, speed fixed.Num) {
	spacing := max(2*f.w.Rules.Enemies[f.kind].Radius+2*fixed.One, 16*fixed.One)
	files := min(max(int32(width/spacing), 1), f.size)
	along, _ := f.viewExtent()
	for i := range f.size {
		behind := (along + 2*enemy.ViewMargin).AddSat(spacing.MulDiv(i/files, 1))
		aside := width.MulDiv(2*(i%files)+1-files, 2*files)
		if e := f.spawn(f.heading.Vec(-behind).Add((f.heading + fixed.QuarterTurn).Vec(aside))); e != nil {
			enemy.BeginMarch(e, f.heading, speed, behind.AddSat(along))
		}
	}
}
