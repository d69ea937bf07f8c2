//! Fish, wings and chains on drawn boards.

use super::drawn::{BAND, CENTRE, check};
use crate::solver::Technique::*;

#[test]
fn an_x_wing_clears_its_columns_in_its_own_grid_only() {
    let picture = "
         . -5 -5 | -5 -5 -5 | -5 -5  .
         x  .  . |  .  .  . |  .  .  x
         x  .  . |  .  .  . |  .  .  x
         x  .  . |  .  .  . |  .  .  x
         . -5 -5 | -5 -5 -5 | -5 -5  .
         x  .  . |  .  .  . |  .  .  x
         x  .  . |  .  .  . |  .  .  x
         x  .  . |  .  .  . |  .  .  x
         x  .  . |  .  .  . |  .  .  x";
    check(XWing, "5", CENTRE, picture);
}

#[test]
fn rows_of_two_grids_make_no_x_wing() {
    let picture = "
        -5 -5 -5 | -5 -5 -5 |  .  . -5 |  ~  ~  ~ |  .  .  .
         .  .  . |  .  .  . |  .  .  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . |  .  .  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . |  .  .  . |  .  .  . |  .  .  .
         ~  ~  ~ |  ~  ~  ~ |  .  . -5 | -5 -5 -5 | -5 -5 -5";
    check(XWing, "", (5, 0), picture);
}

#[test]
fn a_swordfish_works_from_columns_too() {
    let picture = "
         .  x  x |  x  .  x |  x  x -5
        -5  .  . |  . -5  . |  .  . -5
        -5  .  . |  . -5  . |  .  . -5
        -5  .  . |  . -5  . |  .  . -5
        -5  x  x |  x  .  x |  x  x  .
        -5  .  . |  . -5  . |  .  . -5
        -5  .  . |  . -5  . |  .  . -5
        -5  .  . |  . -5  . |  .  . -5
         .  x  x |  x -5  x |  x  x  .";
    check(Swordfish, "5", CENTRE, picture);
}

#[test]
fn an_xy_wing_has_a_wing_in_each_grid() {
    let picture = "
        13  .  . |  .  .  . | 12  x  x |  . 23  . |  .  .  .";
    check(XyWing, "3", BAND, picture);
}

#[test]
fn an_xyz_wing_clears_only_what_sees_all_three_cells() {
    let picture = "
          .   .   . |   .   .   . | 123   x   x |   .  23   . |   .   .   .
          .   .   . |   .   .   . |   .  13   . |   .   .   . |   .   .   .";
    check(XyzWing, "3", BAND, picture);
}

#[test]
fn an_xyz_wing_has_a_wing_in_each_grid() {
    let picture = "
         13   .   . |   .   .   . | 123   x   x |   .  23   . |   .   .   .";
    check(XyzWing, "3", BAND, picture);
}

#[test]
fn a_cell_of_any_grid_that_sees_both_colours_loses_the_digit() {
    let picture = "
         x  x  x |  x  x  x | 56 57  x |  x  x  x |  x  x  x
         .  .  . |  .  .  . | -5 -5  x |  .  .  . |  .  .  .
         .  .  . |  .  .  . | -5 -5  x |  .  .  . |  .  .  .
         ~  ~  ~ |  ~  ~  ~ | 58 -5 -5 |  .  .  . |  .  .  .
         ~  ~  ~ |  ~  ~  ~ | -5 59 -5 |  .  .  . |  .  .  .
         ~  ~  ~ |  ~  ~  ~ | -5 -5 -5 |  .  .  . |  .  .  .
         .  .  . |  .  .  . | -5 -5  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . | -5 -5  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . | -5 -5  . |  .  .  . |  .  .  .";
    check(SimpleColouring, "5", BAND, picture);
}

#[test]
fn colours_run_out_through_a_shared_box_and_back() {
    let picture = "
        -5  . -5 |  ~  ~  ~ |  .  .  .
        -5  . -5 |  ~  ~  ~ |  .  .  .
        -5  . -5 |  ~  ~  ~ |  .  .  .
        -5  x -5 |  ~  ~  ~ |  .  .  .
         .  x -5 |  ~  ~  ~ |  .  .  .
        -5  x  . |  ~  ~  ~ |  .  .  .
         . -5 -5 |  . -5 -5 | -5 -5 -5
        -5 -5  . | -5  . -5 | -5 -5 -5
        -5  x -5 | -5 -5 -5 |  .  .  .";
    check(SimpleColouring, "5", (0, 6), picture);
}

#[test]
fn a_colour_that_is_twice_in_a_house_is_wrong_everywhere() {
    let picture = "
         x -5 -5 | -5  . -5 | -5 -5 -5
         .  x  . | -5 -5 -5 |  .  .  .
         . -5  . |  . -5  . |  .  .  .
        -5 -5  . |  . -5  . |  .  .  .
        -5  . -5 | -5  x -5 | -5 -5 -5
        -5 -5  . |  . -5  . |  .  .  .
         . -5  . |  . -5  . |  .  .  .
         . -5  . |  . -5  . |  .  .  .
         . -5  . |  . -5  . |  .  .  .";
    check(SimpleColouring, "5", CENTRE, picture);
}

#[test]
fn an_xy_chain_runs_from_grid_to_grid() {
    let picture = "
         . 12  . |  .  .  . | 23  .  . |  . 34  . |  .  .  .
        15  .  . |  .  .  . |  x  x  x | 45  .  . |  .  .  .";
    check(XyChain, "5", BAND, picture);
}

#[test]
fn a_skyscraper_clears_what_sees_both_its_tops() {
    let picture = "
         . -5 -5 | -5  . -5 | -5 -5 -5
         .  .  . |  x  .  . |  .  .  .
         .  .  . |  x  .  . |  .  .  .
         .  .  . |  .  x  . |  .  .  .
         . -5 -5 |  . -5 -5 | -5 -5 -5
         .  .  . |  .  x  . |  .  .  .";
    check(Skyscraper, "5", CENTRE, picture);
    check(TwoStringKite, "5", CENTRE, &picture.replace('x', "."));
}

#[test]
fn level_tops_make_an_x_wing_and_no_skyscraper() {
    let picture = "
         . -5 -5 | -5  . -5 | -5 -5 -5
         . -5 -5 | -5  . -5 | -5 -5 -5";
    check(Skyscraper, "5", CENTRE, picture);
}

#[test]
fn a_skyscraper_can_stand_in_two_grids() {
    let picture = "
        -5 -5 -5 | -5 -5 -5 |  . -5  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . |  .  x  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . |  .  x  . |  .  .  . |  .  .  .
         ~  ~  ~ |  ~  ~  ~ |  .  . -5 | -5 -5 -5 | -5 -5 -5
         ~  ~  ~ |  ~  ~  ~ |  .  .  x |  .  .  . |  .  .  .
         ~  ~  ~ |  ~  ~  ~ |  .  .  x |  .  .  . |  .  .  .";
    check(Skyscraper, "5", BAND, picture);
}

#[test]
fn a_kite_clears_the_cell_that_sees_both_its_ends() {
    let picture = "
        -5  . -5 | -5 -5 -5 | -5  . -5
         .  .  . |  .  .  . |  .  .  .
        -5  .  . |  .  .  . |  .  .  .
        -5  .  . |  .  .  . |  .  .  .
         .  .  . |  .  .  . |  .  x  .
        -5  .  . |  .  .  . |  .  .  .
        -5  .  . |  .  .  . |  .  .  .
        -5  .  . |  .  .  . |  .  .  .
        -5  .  . |  .  .  . |  .  .  .";
    check(TwoStringKite, "5", CENTRE, picture);
    check(Skyscraper, "5", CENTRE, &picture.replace('x', "."));
}

#[test]
fn a_w_wing_runs_from_grid_to_grid() {
    let picture = "
         . 12  . |  .  .  . |  . x-2 -2
         .  .  . |  .  .  . | -2  -2 -2
         .  .  . |  .  .  . | -2   . -2
         ~  ~  ~ |  ~  ~  ~ |  .  12  .";
    check(WWing, "1", BAND, picture);
}
