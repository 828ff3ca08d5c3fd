package world

// MaxWorkPerTick bounds a game tick, whatever the rule files say. A unit is one look at an enemy, shot or
// pickup. Figures that are each in range can multiply to billions of looks, as when every hit of a
// wide blow sets off another. The built-in rules stay far below it.
const MaxWorkPerTick = 4 << 20

// ResetWorkBudget gives a game tick its allowance, so that none depends on what came before it.
func (w *World) ResetWorkBudget() { w.work = 0 }

// TrySpendWork counts work that is about to be done. It reports false once the tick's allowance is spent,
// and the work must then be left undone.
func (w *World) TrySpendWork(work int) bool {
	if w.work >= MaxWorkPerTick {
		return false
	}
	w.work += work
	return true
}

// WorkSpent is how much the latest game tick took.
func (w *World) WorkSpent() int { return w.work }
