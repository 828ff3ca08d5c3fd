package data

import (
	"slices"
	"strings"
)

// cause is a key by which one row casts or applies another.
type cause struct{ path, target string }

// checkLoops refuses a row whose triggers lead back to it. The depth limit would stop such a chain, but not as its author meant.
func (l *loader) checkLoops() {
	causes, rows := l.rules.causes()
	done := map[string]bool{}
	var visit func(chain []string, paths []string)
	visit = func(chain, paths []string) {
		row := chain[len(chain)-1]
		for _, c := range causes[row] {
			if start := slices.Index(chain, c.target); start >= 0 {
				l.addLoopFault(append(slices.Clone(chain[start:]), c.target), append(slices.Clone(paths[start:]), c.path))
			} else if !done[c.target] {
				visit(append(chain, c.target), append(paths, c.path))
			}
		}
		done[row] = true
	}
	for _, row := range rows {
		if !done[row] {
			visit([]string{row}, nil)
		}
	}
}

// addLoopFault blames a key that the mod wrote, since a loop may also pass through built-in rows.
func (l *loader) addLoopFault(loop, paths []string) {
	for i, row := range loop {
		_, loop[i], _ = strings.Cut(row, ".")
	}
	blamed := max(slices.IndexFunc(paths, l.wasEdited), 0)
	l.addFault(paths[blamed], "makes a loop: "+strings.Join(loop, ", then "))
}

func (r *Rules) causes() (causes map[string][]cause, rows []string) {
	causes = map[string][]cause{}
	add := func(row, path, table, target string) {
		if target != "" {
			causes[row] = append(causes[row], cause{path, table + target})
		}
	}
	addTriggers := func(row string, triggers []Trigger) {
		rows = append(rows, row)
		for i := range triggers {
			do, path := &triggers[i].Do, triggerPath(row, i)+".do."
			add(row, path+"cast", "autoweapon.", do.Cast.Key)
			add(row, path+"gain", "status.", do.Gain.Key)
		}
	}
	// Whoever holds it, a trigger that answers one status with another, on the same hero or enemy, leads from the one to the other.
	addAnswers := func(owner string, triggers []Trigger) {
		for i := range triggers {
			switch t, path := &triggers[i], triggerPath(owner, i)+".do."; {
			case t.If.Status.Key == "":
			case t.On == OnGain && t.Do.To == ToSelf:
				add("status."+t.If.Status.Key, path+"gain", "status.", t.Do.Gain.Key)
			case t.On == OnInflict:
				rows = append(rows, "inflicted."+t.If.Status.Key)
				add("inflicted."+t.If.Status.Key, path+"inflict", "inflicted.", t.Do.Inflict.Key)
			}
		}
	}
	for i := range r.AutoWeapons {
		weapon := &r.AutoWeapons[i]
		row := "autoweapon." + weapon.Key
		addTriggers(row, weapon.Triggers)
		addAnswers(row, weapon.Triggers)
		add(row, row+".then", "autoweapon.", weapon.OnFire.Key)
		add(row, row+".on_hit", "autoweapon.", weapon.OnHit.Key)
		add(row, row+".on_kill", "autoweapon.", weapon.OnKill.Key)
		add(row, row+".trail", "autoweapon.", weapon.Trail.Key)
	}
	for i := range r.Statuses {
		addTriggers("status."+r.Statuses[i].Key, r.Statuses[i].Triggers)
	}
	for traits := range r.allTraits() {
		addAnswers(traits.path, traits.Triggers)
	}
	return causes, rows
}
