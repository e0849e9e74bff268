mod advice;
mod review;
mod worker;
