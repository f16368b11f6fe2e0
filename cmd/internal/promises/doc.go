// Package promises tests that what each release documented still works, and
// that its saves still open. It builds the hexsim of each commit in releases.txt
// from the git history, and compares today's with it from the outside.
//
// The tests need the build tag "promises"; "make promises" runs them. They pin
// no value of a day that is yet to be played, so that a rule can be corrected.
package promises
