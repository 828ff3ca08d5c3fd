package data

// TriggerKeys names each TriggerID by its place in a row, as in "perk.riposte.triggers[1]". Unlike the ID, that stays the same
// when other rows change. IDs that are not in use have an empty key.
func (r *Rules) TriggerKeys() []string {
	keys := make([]string, firstTriggerID)
	for i := range r.Reactions {
		path := "reaction." + r.Reactions[i].Key
		keys[ReactionID(i).TriggerID(false)], keys[ReactionID(i).TriggerID(true)] = path, path+".shared"
	}
	add := func(owner string, triggers []Trigger) { // in the order in which link numbers them
		for i := range triggers {
			keys = append(keys, triggerPath(owner, i))
		}
	}
	for i := range r.AutoWeapons {
		add("weapon."+r.AutoWeapons[i].Key, r.AutoWeapons[i].Triggers)
	}
	for traits := range r.allTraits() {
		add(traits.path, traits.Triggers)
	}
	return keys
}
