/**
 * The stages of jschardet that Trigal switches off. What is left finds UTF-8 and UTF-16, and takes the rest for
 * Windows-1252.
 */

/** It would take the saves of players called OTTO and BMO for a font and a picture. */
export const detectMagic = () => null;

/** It would obey a player called `#coding:utf-16le`, as if the save were a program that declares its encoding. */
export const detectMarkupCharset = () => null;
export const promoteMarkupSuperset = null;

/** It would refuse a whole history for one line of garbage. */
export const isBinary = () => false;

/** These choose among encodings and languages that Trigal never asks for, with a megabyte of statistics. */
export const scoreCandidates = () => [];
export const postprocessResults = null;
export const fillLanguages = (_, found) => found;
