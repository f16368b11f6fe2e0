package party

import (
	"reflect"
	"slices"
)

// ShareWith has s use the lists of another state wherever they are equal, so that a long game
// holds one copy for all the days on which nobody changed. Neither may then be changed in place.
func (s *State) ShareWith(o *State) {
	if slices.EqualFunc(s.Members, o.Members, sameMember) && len(s.Members) > 0 {
		s.Members = o.Members
	}
	if slices.EqualFunc(s.Mounts, o.Mounts, sameMount) && len(s.Mounts) > 0 {
		s.Mounts = o.Mounts
	}
}

func sameMember(a, b MemberState) bool {
	return sameSheet(a.Sheet, b.Sheet) && sameHealth(&a.Health, &b.Health) && slices.Equal(a.Learnt, b.Learnt) &&
		a.Project == b.Project && a.PointsUsed == b.PointsUsed && a.Streak == b.Streak
}

func sameMount(a, b MountState) bool {
	sameSpot := a.LeftAt == b.LeftAt || a.LeftAt != nil && b.LeftAt != nil && *a.LeftAt == *b.LeftAt
	return sameSheet(a.Sheet, b.Sheet) && sameHealth(&a.Health, &b.Health) && sameSpot &&
		a.Spent == b.Spent && a.Pushed == b.Pushed && a.Driven == b.Driven
}

func sameHealth(a, b *Health) bool {
	return a.Name == b.Name && a.HP == b.HP && a.Dead == b.Dead && a.Toll == b.Toll &&
		slices.Equal(a.Afflictions, b.Afflictions) && slices.Equal(a.Immune, b.Immune)
}

// sameSheet allows for a party that has bought something, whose sheets are copied each day.
func sameSheet[T any](a, b *T) bool { return a == b || reflect.DeepEqual(a, b) }
