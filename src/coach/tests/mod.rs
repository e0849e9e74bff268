mod advice;
mod numbers;
mod review;
mod worker;
